"""Dino Land (恐龍樂園), 小羊's roll-and-write game, as a web page and a command."""
