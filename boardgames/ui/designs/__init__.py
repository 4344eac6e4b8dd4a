"""The workshop of a game whose content is one `Design`, and what all editors share."""
