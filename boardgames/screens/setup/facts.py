"""What has been chosen, in words, where the pictures do not show it."""

from collections.abc import Iterator

from boardgames.core.language import tr, tr_stored
from boardgames.core.match import GUEST, seat_names
from boardgames.core.options import Named
from boardgames.core.text import listing, noted, prose, stopped
from boardgames.screens.setup.plan import Plan


def facts(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each with its caption."""
    rules, players = plan.rules, list(seat_names(plan.seats))
    for option in rules.per_seat:
        assert isinstance(option.kind, Named)
        held = [rules.of_seat(option.name, seat) for seat in range(len(players))]
        title, about = option.kind.stock.get(held[plan.own_seat], ("", ""))
        if about:
            yield tr_stored(title), tr_stored(about)
        titles = map(option.kind.show, held)
        players = [noted(name, title) for name, title in zip(players, titles, strict=True)]
    yield tr("At the table"), listing(players)

    pictured = {gallery.option for gallery in plan.offer.galleries}
    changes = zip(rules.options.changes(), rules.options.house_rules(), strict=True)
    if rules.picked:
        name, why = tr_stored(rules.picked.name), tr_stored(rules.picked.why)
        yield tr("House rules"), prose(stopped(name), why)
    elif lines := [line for name, line in changes if name not in pictured]:
        yield tr("House rules"), "\n".join(lines)
    if any(plan.table_mode.values()) and GUEST not in plan.seated:
        yield tr("At a real table"), tr("The app asks what was thrown or drawn.")
