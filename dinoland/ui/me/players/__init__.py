"""The people who share this phone, and their friends."""
