"""Infinite Strategy. Comments cite the rule numbers of docs/infinite.md."""
