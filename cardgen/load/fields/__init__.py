"""Nodes to entries, by the fields that each kind declares."""
