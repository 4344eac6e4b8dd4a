"""What a player comes back for: rivals, challenges, the campaign and their own record."""
