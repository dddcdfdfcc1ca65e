"""The screens beside the game. Each loads when it is first opened."""
