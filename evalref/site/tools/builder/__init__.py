"""Build a paper: a teacher chooses, edits and hands out a list of questions."""
