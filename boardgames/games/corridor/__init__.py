"""Dorm Escape, by BingQing Xu. Comments cite the rule numbers of docs/contributor/corridor-rules.md."""
