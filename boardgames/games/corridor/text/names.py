"""What screen and paper call the monsters."""


def monster_title(index: int, players: int) -> str:
    return f"Monster {'AB'[index]}" if players > 2 else "Monster"
