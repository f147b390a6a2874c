"""The processes in which faces are laid out."""
