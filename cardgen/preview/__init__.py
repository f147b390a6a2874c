"""The live preview: a page on this computer that shows the game as it will print."""
