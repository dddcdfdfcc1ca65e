"""Getting better: the tutorial, the puzzles and the review."""
