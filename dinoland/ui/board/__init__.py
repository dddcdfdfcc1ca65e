"""Taking turns on a board: the driver, a stage for each kind of turn, and their gestures."""
