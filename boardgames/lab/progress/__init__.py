"""A player’s record, rating and next step, all worked out from the stored results."""
