"""A module for each type of printed piece: what it may show, and how it is printed."""
