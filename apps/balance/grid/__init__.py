"""A kind's values as a table of cells, and its page."""
