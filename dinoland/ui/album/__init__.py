"""What has hatched."""
