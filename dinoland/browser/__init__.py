"""The shell round the game: it turns browser events into the game's, performs effects and paints the page."""
