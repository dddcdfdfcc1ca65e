"""What the build writes so that the page can open, and take a first move, before Python starts."""
