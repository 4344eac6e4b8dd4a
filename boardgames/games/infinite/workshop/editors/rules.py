"""Composing a scenario's "when ... then ..." rules, and the chapters that follow it."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import tr
from boardgames.core.sentences import Blank, Part
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.objectives import Condition
from boardgames.games.infinite.content.scenario_rules import (
    MOST_CHAPTERS,
    MOST_DEEDS,
    MOST_RULES,
    Aim,
    Chapter,
    Rule,
)
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.games.infinite.text import rule_sentences as words
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.editors.objectives import ObjectivesForm
from boardgames.ui.controls.widgets import Button, Label, Widget, flowed
from boardgames.ui.designs.parts import add_button, boxed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_top
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.sentence import editable, sentence_form

_ACCENT = theme.LABEL.tinted(theme.ACCENT)


class RulesForm:
    def __init__(self, editor: Editor[Scenario]) -> None:
        self._editor, self._scenario = editor, editor.document.thing
        self._sentence = partial(sentence_form, editor.app, editor.numbers)
        self._cards = [card for card in editor.catalogue.cards() if isinstance(card, Character)]

    def _put(self, place: int, *new: Rule, run: str = "") -> None:
        self._editor.document.edit(run, rules=replaced(self._scenario.rules, place, *new))

    def rules(self, space: FRect) -> Iterator[Widget]:
        rules = self._scenario.rules
        if not rules:
            note = tr(
                "A rule makes something happen in a round, or when a unit enters a zone or falls."
            )
            yield flowed(self._editor.app.canvas, space, note, theme.NOTE, theme.GAP)
        for place in range(len(rules)):
            yield from boxed(
                space, f"rule:{place}", partial(self._rule, place), partial(self._put, place)
            )
        add = partial(self._put, len(rules), words.new_rule(self._scenario, self._cards))
        yield add_button(space, "new rule", tr("New rule"), add, len(rules) < MOST_RULES)

    def _rule(self, place: int, space: FRect) -> Iterator[Widget]:
        scenario, name, canvas = self._scenario, f"rule:{place}", self._editor.app.canvas
        rule, put = scenario.rules[place], partial(self._put, place)
        yield Label(cut_top(space, 22, 2), tr("Rule {number}", number=place + 1), _ACCENT)
        yield from self._sentence(space, editable(name, words.when_parts(rule, scenario), put), 0)
        for number, deed in enumerate(rule.then):
            own, row = f"{name}:{number}", cut_top(space, 26, 2)
            word = tr("and") if number else tr("then", context="when … then …")
            yield Label(cut_left(row, max(44, canvas.text_width(word, _ACCENT) + 6)), word, _ACCENT)
            if rule.then[1:]:
                drop = partial(put, replace(rule, then=replaced(rule.then, number)))
                yield Button(
                    cut_left(row, 30), f"{own}:bin", "", drop, icon="close", tip=tr("Not this")
                )
            parts = words.deed_parts(rule, number, scenario, self._cards)
            shown = self._for_editor(parts)
            yield from self._sentence(space, editable(own, shown, partial(put, run=own)), 0)
            if isinstance(deed, Aim):
                yield from self._aim(space, place, number, deed)
        more = words.new_deed("Say", rule, scenario)
        add = partial(put, replace(rule, then=(*rule.then, more)))
        yield add_button(space, f"{name}:more", tr("And also…"), add, len(rule.then) < MOST_DEEDS)

    def _for_editor(self, parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            if isinstance(part, Blank) and part.id == "text":
                yield part._replace(value=self._editor.document.to_type_over("text", part.value))
            elif not (isinstance(part, Blank) and part.id == "objectives"):
                yield part

    def _aim(self, space: FRect, place: int, number: int, deed: Aim) -> Iterator[Widget]:
        rule = self._scenario.rules[place]

        def put(way: Condition, run: str) -> None:
            if way:
                then = replaced(rule.then, number, replace(deed, objectives=way))
                self._put(place, replace(rule, then=then), run=run)

        form = ObjectivesForm(self._editor, int(deed.team == "B"))
        return form.condition(space, f"rule:{place}:{number}", deed.objectives, put)

    def _put_chapter(self, place: int, *new: Chapter) -> None:
        self._editor.document.edit(next=replaced(self._scenario.next, place, *new))

    def chapters(self, space: FRect) -> Iterator[Widget]:
        catalogue, chapters = self._editor.catalogue, self._scenario.next
        titles = {s.id: s.title for s in (*catalogue.mine.scenarios, *catalogue.stock.scenarios)}

        def chapter(place: int, space: FRect) -> Iterator[Widget]:
            parts = words.chapter_parts(chapters[place], self._scenario, titles, catalogue.cards())
            return self._sentence(
                space, editable(f"next:{place}", parts, partial(self._put_chapter, place))
            )

        yield heading(space, tr("The next chapter"))
        for place in range(len(chapters)):
            yield from boxed(
                space, f"next:{place}", partial(chapter, place), partial(self._put_chapter, place)
            )
        first = next(name for name in titles if name != self._scenario.id)
        add = partial(self._put_chapter, len(chapters), Chapter(first))
        yield add_button(
            space, "new chapter", tr("Add a chapter"), add, len(chapters) < MOST_CHAPTERS
        )
