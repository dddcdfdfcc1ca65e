"""Pieces of markup that know no screen."""
