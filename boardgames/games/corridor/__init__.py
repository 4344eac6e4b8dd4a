"""Dorm Escape, by BingQing Xu. Comments cite the rule numbers of docs/corridor.md."""
