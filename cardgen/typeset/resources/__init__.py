"""The fonts and pictures that a face may use."""
