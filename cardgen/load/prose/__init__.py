"""What prose may mention: other entries, their pronouns, and pictures."""
