"""Builds the website. Nothing here is imported by `import evalref`."""
