"""One catalogue for each language, named after its tag. To add a language, add a file."""
