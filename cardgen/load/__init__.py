"""A game's folder to a checked game. Start at game.py."""
