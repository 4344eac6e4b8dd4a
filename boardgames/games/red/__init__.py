"""RED, by Federico Marocchi. Comments cite the rule numbers of docs/red.md."""
