"""What all games share: the contract, options, chance, matches, records and bots."""
