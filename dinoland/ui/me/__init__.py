"""A player's own things: who they are, their history, their album and their drawings."""
