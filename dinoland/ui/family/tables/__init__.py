"""The week's table and a day's, and the links that carry them."""
