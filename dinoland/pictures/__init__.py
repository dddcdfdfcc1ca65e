"""Markup, and the one drawing of a park that play, replay, print and the shared picture all use."""
