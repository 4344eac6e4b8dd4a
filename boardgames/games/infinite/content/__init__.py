"""Cards, decks, maps and scenarios as data, with their limits."""
