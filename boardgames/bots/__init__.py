"""Asking bots for their moves, here or in another process, and playing whole games."""
