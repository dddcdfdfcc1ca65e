"""The best route through a park."""
