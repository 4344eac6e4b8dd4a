"""Dorm Escape, by BingQing Xu. Comments cite the rules in docs/contributor/corridor-rules.md."""
