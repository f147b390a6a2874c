"""A game: its entries, their fields, its settings and its labels."""
