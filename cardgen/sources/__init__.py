"""Bytes to located values to entries. YAML and tables meet here."""
