"""Making a game in the window: the starter and examples, the tutorial, and a page for each file."""
