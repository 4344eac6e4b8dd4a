"""Challenges: solving them exactly, finding them in games, and marking attempts."""
