"""Changes a YAML text, and keeps its comments and its layout."""
