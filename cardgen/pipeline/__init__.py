"""The jobs, each from a game's folder to a result. Nothing here prints."""
