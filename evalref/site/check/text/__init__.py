"""From Markdown to the numbers, names, sums and tables that a reader sees."""
