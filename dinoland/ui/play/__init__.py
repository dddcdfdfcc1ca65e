"""A game on the screen: one stage for each kind of turn, and the end."""
