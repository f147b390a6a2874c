"""What needs the whole game: references, clashes, copies and pictures."""
