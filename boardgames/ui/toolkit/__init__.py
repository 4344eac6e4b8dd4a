"""The window, the stack of scenes, and the pages, dialogs and forms that they share."""
