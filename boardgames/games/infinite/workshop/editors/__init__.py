"""A screen for each kind of content, and the parts of their forms."""
