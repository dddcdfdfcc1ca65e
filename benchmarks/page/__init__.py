"""Measures the game in Chromium against pages that do the least possible. `./run bench` runs it."""
