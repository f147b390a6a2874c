"""The Storyteller's binder, which shows every secret."""
