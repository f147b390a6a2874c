"""What one audience may see of a game, as plain data. A field is secret until a view here names it."""
