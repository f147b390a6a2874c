"""Partial builds, and the record of what is on paper."""
