"""Faces into pieces: frames, folds, booklets and sizes."""
