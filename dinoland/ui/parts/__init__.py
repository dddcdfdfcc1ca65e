"""Pieces of markup that several screens use."""
