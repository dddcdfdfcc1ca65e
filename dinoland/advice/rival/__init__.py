"""Choosing where to build."""
