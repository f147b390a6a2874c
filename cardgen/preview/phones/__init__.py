"""Turning on phone links: checking a published site, or serving it from here."""
