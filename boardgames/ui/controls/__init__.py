"""The widgets that scenes are built from, and how the focus, the pointer and text reach them."""
