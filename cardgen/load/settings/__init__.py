"""game.yaml."""
