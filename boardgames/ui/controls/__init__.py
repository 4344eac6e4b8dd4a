"""The widgets that scenes are built from, and how the focus and the pointer reach them."""
