"""The rules site for phones."""
