"""What a user keeps on `self`: cards, piles, boards and tracks, and copying and sending them."""
