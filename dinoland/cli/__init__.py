"""The `dinoland` command."""
