"""The scenario that follows a finished one, with its survivors (I52)."""

from msgspec.structs import replace

from boardgames.core.game import Sequel
from boardgames.games.infinite.content.scenario_rules import Chapter, Survivor
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.state import InfiniteState


def sequel(options: InfiniteOptions, end: InfiniteState) -> Sequel | None:
    position, best = end.position, end.position.best_teams
    result = "draw" if best[1:] else "AB"[best[0] : best[0] + 1]
    for chapter in options.the_scenario.next:
        if chapter.after in ("any", result):
            following = options.content.scenario(chapter.scenario)
            others = (each for each in options.content.scenarios if each.id != following.id)
            with_them = replace(following, survivors=_survivors(position, chapter))
            content = replace(options.content, scenarios=(with_them, *others))
            return Sequel(
                following.title, replace(options, scenario=following.id, map="", content=content)
            )
    return None


def _survivors(position: Position, chapter: Chapter) -> tuple[Survivor, ...]:
    """Tagged units first, and then the dearest."""

    def goes_on(unit: Unit) -> bool:
        has_won = position.best_teams == (unit.team,)
        return chapter.carry in ("each", "AB"[unit.team : unit.team + 1], "winners" * has_won)

    ranked = sorted(
        filter(goes_on, position.units.values()), key=lambda u: (not u.tag, -u.card.cost)
    )
    return tuple(
        Survivor(seat, u.card, u.wounds * (not chapter.healed), u.equipment, u.tag, u.battles + 1)
        for seat in range(len(position.players))
        for u in [unit for unit in ranked if unit.owner == seat][: chapter.most]
    )
