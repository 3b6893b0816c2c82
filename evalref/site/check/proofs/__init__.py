"""The ways in which a number is proved, or shown to be wrong."""
