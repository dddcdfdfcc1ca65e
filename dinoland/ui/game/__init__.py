"""The game's screen, with a stage for each kind of turn."""
