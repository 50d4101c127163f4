"""Label files as people have them, one module for each format. They are only ever read."""
