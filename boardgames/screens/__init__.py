"""The screens around the table: home, set-up, saved games and settings."""
