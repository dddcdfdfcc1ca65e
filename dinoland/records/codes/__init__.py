"""Games and sheets as letters and digits, and the links that carry them."""
