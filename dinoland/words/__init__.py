"""Everything that the game says, in English and in Traditional Chinese as written in Taiwan."""
