"""Infinite Strategy. Comments cite the rule numbers of docs/contributor/infinite-rules.md."""
