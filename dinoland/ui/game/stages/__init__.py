"""A stage for each kind of turn, and for the waits between."""
