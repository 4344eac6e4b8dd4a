"""Building the executable, and checking what was built. docs/building.md says how."""
