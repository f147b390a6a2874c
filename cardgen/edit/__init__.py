"""Changes a game's sources in place, leaving every other byte as it was."""
