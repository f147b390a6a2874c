"""The list of games, and several games under one server."""
