"""Keeps Storyteller text out of open text."""
