"""A character's own sheet."""
