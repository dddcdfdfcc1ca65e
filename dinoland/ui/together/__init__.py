"""Setting up a match, and making a table from a chat."""
