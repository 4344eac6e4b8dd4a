"""Hosting and joining: the lobby, and the table across laptops."""
