"""What each action does to the files of a game, such as renaming an entry."""
