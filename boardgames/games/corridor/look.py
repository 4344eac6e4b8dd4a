"""The sprites and colours that the screen and the printed kit have in common."""

from boardgames.games.corridor.rules.cards import OPPORTUNITY, PUNISHMENT

SURVIVOR_PAWN = "corridor/pawn-survivor"
MONSTER_PAWNS = ("corridor/pawn-monster-a", "corridor/pawn-monster-b")
MARKERS = ("corridor/marker-a", "corridor/marker-b")
KIND_COLOURS = {OPPORTUNITY: "#268277", PUNISHMENT: "#8e2449"}


def monster_title(index: int, players: int) -> str:
    return f"Monster {'AB'[index]}" if players > 2 else "Monster"
