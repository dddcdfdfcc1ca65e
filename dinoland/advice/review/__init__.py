"""What a finished game could have done better."""
