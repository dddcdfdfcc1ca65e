"""Files that people save, edit and send."""
