"""A grid as an xlsx or CSV file, and what comes back in one."""
