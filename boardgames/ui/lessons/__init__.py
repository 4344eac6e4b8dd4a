"""A guided first game at the real table."""
