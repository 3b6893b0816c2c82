"""The switch between a page and its Hindi twin, and the frame that a twin needs."""
