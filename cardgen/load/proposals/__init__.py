"""For a table that cannot be read as it is, the settings with which it can."""
