"""The two sides and the six pieces."""

BLUE, RED = 0, 1
SIDES = ("blue", "red")

VEHICLES = ("patrol", "convoy", "uav")
AGENTS = ("financier", "smuggler", "digger")
PIECES = VEHICLES + AGENTS
PIECES_OF = (VEHICLES, AGENTS)


def side_of(piece: str) -> int:
    return BLUE if piece in VEHICLES else RED
