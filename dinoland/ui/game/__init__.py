"""A stored game's screen: who may play it, the waits between turns, and the end."""
