"""Typed text as HTML."""
