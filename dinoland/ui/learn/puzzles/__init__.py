"""The trail of puzzles."""
