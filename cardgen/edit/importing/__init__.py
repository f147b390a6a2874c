"""Brings a spreadsheet into a game: tries it in a copy of the game, then gives the files."""
