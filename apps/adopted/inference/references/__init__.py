"""Finding the keys whose values name records, and saying how sure that is."""
