"""Every screen of the workshop in turn, for the self-test."""

from collections.abc import Iterator

from msgspec.structs import replace

from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.packs import Thing, shown_title
from boardgames.games.infinite.content.powers import EXAMPLES
from boardgames.games.infinite.content.scenario_rules import Chapter
from boardgames.games.infinite.text.rule_sentences import new_rule
from boardgames.games.infinite.workshop.editors.scenario import TABS, ScenarioEditor
from boardgames.games.infinite.workshop.home import WorkshopScreen
from boardgames.ui.reports.report_page import ReportPage
from boardgames.ui.reports.trial_dialog import TrialDialog
from boardgames.ui.toolkit.app import App


def tour(app: App) -> Iterator[str]:
    home = WorkshopScreen(app)
    app.push(home)
    stock = home.catalogue.stock
    for kind in ("card", "deck", "scenario", "map"):
        home.show(kind)
        yield f"workshop, {kind}s"
    _press(app, "import")
    yield "choosing a file"
    character = next(card for card in stock.cards if isinstance(card, Character) and card.abilities)
    effect = next(card for card in stock.cards if isinstance(card, Effect))
    things: dict[str, Thing] = {
        "character": replace(character, name=shown_title(character), powers=EXAMPLES[:1]),
        "effect": effect,
        "deck": stock.decks[0],
        "map": stock.maps[0],
    }
    for name, thing in things.items():
        app.close_above(home)
        home.open(thing)
        yield f"{name} editor"
        if name != "effect":
            app.scene.on_key("f6")
        if name in ("deck", "map"):
            yield f"opponents for a {name}"
        if name == "map":
            _press(app, "run")
        if name in ("character", "map"):
            assert isinstance(app.scene, TrialDialog | ReportPage)
            app.scene.watch.stop_at_first()
            yield f"trying a {name}"
    app.close_above(home)
    home.open(next(scenario for scenario in stock.scenarios if scenario.units))
    editor = app.scene
    assert isinstance(editor, ScenarioEditor)
    for placer in editor.placers:
        editor.placer = placer
        editor.refresh()
        yield f"placing {editor.placer.lower()}"
    for tab in list(TABS)[1:]:
        editor.tab = tab
        editor.refresh()
        yield f"a scenario’s {editor.tab}"
    editor.document.edit(
        rules=(new_rule(editor.document.thing),), next=(Chapter(stock.scenarios[0].id),)
    )
    editor.refresh()
    yield "a scenario with a rule"
    app.close_above(home)


def _press(app: App, control_id: str) -> None:
    app.scene.focus_id = control_id
    app.scene.on_key("return")
