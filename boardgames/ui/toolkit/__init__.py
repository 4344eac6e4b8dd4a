"""The window, the stack of scenes, and the widgets that scenes are built from."""
