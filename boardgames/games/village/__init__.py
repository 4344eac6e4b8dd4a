"""Hearts and Minds. Comments cite the rule numbers of docs/village.md."""
