"""Setting a game up: by pictures first, and with every option behind "House rules"."""

from boardgames.screens.setup.page import SetupPage
from boardgames.screens.setup.screen import SetupScreen, learn, open_lab, set_up, study

__all__ = ["SetupPage", "SetupScreen", "learn", "open_lab", "set_up", "study"]
