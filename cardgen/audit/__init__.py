"""Who can pass each obstacle, and what that says about the game."""
