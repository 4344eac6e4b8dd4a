"""Building the executable, and checking what was built. docs/contributor/building.md says how."""
