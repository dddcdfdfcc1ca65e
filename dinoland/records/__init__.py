"""Games as text: the record format, links, the store and files."""
