"""A folder of language files as one kind: a record for each string, a key for each language."""
