"""The stage that follows the last turn."""
