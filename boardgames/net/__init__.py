"""Play across laptops in one room. See docs/player/network.md."""
