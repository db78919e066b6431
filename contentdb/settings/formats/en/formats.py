"""So that the admin's own lists write a time as our pages do."""

DATETIME_FORMAT = "j M Y, H:i"
