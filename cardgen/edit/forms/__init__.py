"""The forms of the editor: their fields and controls, and the values that they show."""
