"""The menu, and the help that it leads to."""
