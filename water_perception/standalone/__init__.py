"""What a machine without ROS needs: the two message packages that no registry has."""
