"""What the pencil is doing before anything is confirmed. Each gesture is a plain value."""
