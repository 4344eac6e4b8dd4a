"""RED, by Federico Marocchi. Comments cite the rule numbers of docs/contributor/red-rules.md."""
