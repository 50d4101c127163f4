"""The only importers of rclpy. Nodes translate messages; the work is done elsewhere."""
