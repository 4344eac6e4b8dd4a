"""One row of a spreadsheet as a card, with every fault traced to its column."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from boardgames.core.language import tr
from boardgames.core.options import plain_name
from boardgames.core.text import clean, listing, quote
from boardgames.games.infinite.content import spellings
from boardgames.games.infinite.content.cards import PART_COSTS, STATS, Character, Effect, Entry

MOST_COPIES = 999
ALL_STATS = "stats"  # in place of a column, for a fault of them all together

C = TypeVar("C", Character, Effect)

# The rules' limits are asked of the cards themselves. To learn which column breaks one, its value
# alone is tried on a card that is otherwise legal.
_LEGAL = Character("Legal", S=1, M=2, D=1, A=1, W=1, R=2, Ra=1)
_MOST_WORDS = 6  # already too many for a card, and each wrong one would get a line


class CardRow:
    """`entry` is the row's card, or None if there are `faults`: pairs of column and cause."""

    def __init__(self, cells: Mapping[str, str]) -> None:
        self._cells = cells
        self.faults: list[tuple[str, str]] = []
        name = " ".join(clean(self._cell("name")).split())
        if not name:
            self.faults.append(("name", tr("the card has no name")))
        wording = {
            "name": name or _LEGAL.name,
            "flavour": spellings.flavour(self._cell("flavour")),
            "emblem": plain_name(self._cell("emblem")) if self._filled("emblem") else "",
        }
        for column, text in wording.items():
            self._try(column, _LEGAL, **{column: text})
        kind, parts = spellings.term(self._cell("kind")), self._cell("parts")
        has_stats = any(self._filled(stat) for stat in STATS)
        is_effect = kind in PART_COSTS or (not has_stats and not spellings.is_nothing(parts))
        card = self._effect(kind) if is_effect else self._character() if has_stats else None
        if not (is_effect or has_stats):
            self.faults.append(("S", tr("the row has no stats; fill them in, or delete the row")))
        for_effects = ("parts", "rounds") if kind == "character" else ("kind", "parts", "rounds")
        self.unused = [] if is_effect else [c for c in for_effects if self._filled(c)]
        copies = self._copies()
        self.entry = Entry(copies, replace(card, **wording)) if card and not self.faults else None

    def _cell(self, column: str) -> str:
        return self._cells.get(column, "")

    def _filled(self, column: str) -> bool:
        return not spellings.is_nothing(self._cell(column))

    def _try(self, column: str, legal: C, **changes: Any) -> None:
        self.faults += [(column, f) for f in dict.fromkeys(replace(legal, **changes).faults())]

    def _number(self, column: str, default: int | None = None) -> int | None:
        if not self._filled(column):
            if default is None:
                self.faults.append((column, tr("a number is missing")))
            return default
        try:
            return spellings.whole_number(self._cell(column))
        except ValueError as error:
            self.faults.append((column, str(error)))
            return None

    def _copies(self) -> int:
        typed = self._cell("copies").strip()
        if not self._filled("copies"):
            return 1
        if re.fullmatch(r"[1-9]\d{0,2}[.,]000", typed):
            self.faults.append(
                ("copies", tr("{given} may mean thousands; drop the decimals", given=quote(typed)))
            )
            return 1
        copies = self._number("copies")
        if copies is not None and not 0 <= copies <= MOST_COPIES:
            self.faults.append(
                (
                    "copies",
                    tr("copies must be 0-{most}, not {given}", most=MOST_COPIES, given=copies),
                )
            )
        return copies or 0

    def _character(self) -> Character | None:
        before = len(self.faults)
        stats: dict[str, Any] = {}
        for stat in STATS:
            optional = stat in ("R", "Ra")
            value = stats[stat] = self._number(stat, 0 if optional else None)
            if value or (value == 0 and not optional):
                self._try(stat, _LEGAL, **{stat: value})
        for stat, other in (("R", "Ra"), ("Ra", "R")):
            if stats[stat] == 0 and stats[other]:
                cause = tr(
                    "{other} is {given}, so {stat} is needed too; give both or neither",
                    other=other,
                    given=stats[other],
                    stat=stat,
                )
                self.faults.append((stat, cause))
        abilities = spellings.terms(self._cell("abilities"))[:_MOST_WORDS]
        shooter = replace(_LEGAL, R=0, Ra=0) if stats["R"] == stats["Ra"] == 0 else _LEGAL
        self._try("abilities", shooter, abilities=abilities)
        if len(self.faults) > before:
            return None
        card = Character(_LEGAL.name, **stats, abilities=abilities)
        self._try(ALL_STATS, card)
        return card

    def _effect(self, kind: Any) -> Effect | None:
        for column in (*STATS, "abilities"):
            if self._filled(column) and self._cell(column).strip() != "0":
                self.faults.append(
                    (column, tr("an effect has none of its own; use the column parts"))
                )
        if kind not in PART_COSTS:
            kinds = listing(PART_COSTS, "or")
            self.faults.append(
                (
                    "kind",
                    tr(
                        "an effect is {kinds}, not {given}",
                        kinds=kinds,
                        given=quote(self._cell("kind")),
                    ),
                )
            )
            return None
        legal = Effect(_LEGAL.name, kind, ("S",), 0 if kind == "equip" else 1)
        parts, rounds = spellings.terms(self._cell("parts")), self._number("rounds", 0)
        self._try("parts", legal, parts=parts)
        if rounds is None:
            return None
        self._try("rounds", legal, rounds=rounds)
        return replace(legal, parts=parts, rounds=rounds)
