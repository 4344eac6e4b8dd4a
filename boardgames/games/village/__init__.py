"""Hearts and Minds. Comments cite the rule numbers of docs/contributor/village-rules.md."""
