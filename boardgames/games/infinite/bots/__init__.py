from boardgames.engine.bots import RANDOM

BOTS = dict.fromkeys(("random", "easy", "normal", "strong"), RANDOM)
