"""The playtest lab: putting a question to the bots, and reports on real games."""
