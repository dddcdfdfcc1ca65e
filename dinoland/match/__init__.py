"""A game among seats: whose turn it is, the one validating replay, and the standings."""
