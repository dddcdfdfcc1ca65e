"""The trail of puzzles. `tools/mine_puzzles.py` finds and proves them."""
