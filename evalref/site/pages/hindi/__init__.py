"""The Hindi twins of the lessons."""
