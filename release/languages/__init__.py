"""Tools for translations. See docs/contributor/translating.md."""
