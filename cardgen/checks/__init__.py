"""What needs the whole game: references, clashes, pictures and the audit."""
