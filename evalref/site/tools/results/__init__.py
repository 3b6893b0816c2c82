"""Class results: the teacher reads her pupils' result codes."""
