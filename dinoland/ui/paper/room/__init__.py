"""Leading a class, and entering its paper parks."""
