"""Choosing, saving and printing files."""
