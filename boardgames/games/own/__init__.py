"""Users' own games: a `Game` with a table, a referee and a kit, made from one file of rules."""
