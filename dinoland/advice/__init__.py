"""Thinking about a park: the best route, the rival and the review. Budgets count work, never time."""
