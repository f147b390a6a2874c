"""Makes the least change to the text of a file, and checks that nothing else has changed."""
