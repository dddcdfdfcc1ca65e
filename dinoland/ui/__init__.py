"""The page without the browser: events go in, and markup and effects come out."""
