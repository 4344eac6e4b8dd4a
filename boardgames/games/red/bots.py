from boardgames.engine.bots import RANDOM

BOTS = {"random": RANDOM}
