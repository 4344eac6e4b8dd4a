"""Play across laptops in one room. See docs/network.md."""
