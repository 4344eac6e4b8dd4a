"""A player's rating over time, record by side, streaks and last games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.ladder import ladder_of
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import series
from boardgames.lab.progress.standing import FIRST_RATING, SETTLED_AFTER, Outing, Verdict, handed_in
from boardgames.screens.career import players
from boardgames.screens.career.tab import Tab
from boardgames.storage import files, resources
from boardgames.ui.controls.widgets import Button, Label, Panel, Picture, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.assets import svg_path
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset

_LAST_GAMES, _PLOTTED = 8, 200
_VERDICTS = {
    "won": (later("Won", context="a game"), theme.GOOD),
    "lost": (later("Lost", context="a game"), theme.DANGER),
    "drawn": (later("Drawn", context="a game"), theme.MUTED),
}


def _tally(score: Counter[Verdict]) -> str:
    counts = {
        plural("{n} won", "{n} won", score["won"], context="games"): score["won"],
        plural("{n} lost", "{n} lost", score["lost"], context="games"): score["lost"],
        plural("{n} drawn", "{n} drawn", score["drawn"], context="games"): score["drawn"],
    }
    return series(words for words, count in counts.items() if count)


class RecordTab(Tab):
    title = later("Record", context="of wins and losses")

    def build(self, space: FRect) -> Iterator[Widget]:
        app, standing = self.app, self.standing
        ratings, (streak, best) = standing.ratings, standing.streaks
        wins = sum(each.verdict == "won" for each in standing.counted)
        settling = (
            tr("Rating, still settling")
            if len(ratings) < SETTLED_AFTER
            else tr("Rating", context="of strength")
        )
        figures = (
            (f"{ratings[-1]:.0f}" if ratings else "–", settling),
            (tr("{wins} of {games}", wins=wins, games=len(standing.counted)), tr("Games won")),
            (str(streak), tr("Wins in a row; at best {best}", best=best)),
            (str(len(standing.outings) - len(standing.counted)), tr("Practice games")),
        )
        for (figure, caption), rect in zip(
            figures, grid(space, 4, max(190, space.width / 4 - theme.GAP), 70), strict=True
        ):
            yield Panel(rect, theme.RAISED, None)
            inner = inset(rect, 14, 6)
            yield Label(cut_top(inner, 38), figure, theme.TITLE)
            yield Label(inner, caption, theme.NOTE)
        if unclaimed := players.unclaimed(app):
            text = plural(
                "Claim {n:,} game without a name",
                "Claim {n:,} games without a name",
                len(unclaimed),
            )
            place = cut_left(cut_top(space, 40, theme.GAP), 330)
            yield Button(place, "claim", text, partial(players.offer_unclaimed, app), icon="person")
        yield Picture(
            cut_top(space, 190, 12),
            partial(self._paint_ratings, [FIRST_RATING, *ratings][-_PLOTTED:]),
        )
        sides = cut_right(space, 330, 28) if space.width > 760 else space
        yield Label(cut_top(space, 30), tr("Last games"), theme.HEADING)
        for outing in reversed(standing.outings[-_LAST_GAMES:]):
            yield from self._outing(cut_top(space, 24), outing)
        note = tr("Games with a hint, an undo, an edit or house rules are practice.")
        yield flowed(app.canvas, space, note, theme.SMALL, 12)
        yield from self._sides(sides)

    def _outing(self, row: FRect, outing: Outing) -> Iterator[Widget]:
        result, canvas = outing.result, self.app.canvas
        yield Label(
            cut_left(row, 96), canvas.shortened(result.when[:10], 96, theme.NOTE), theme.NOTE
        )
        verdict, colour = _VERDICTS[outing.verdict]
        widest = max(canvas.text_width(each, theme.LABEL) for each, _ in _VERDICTS.values())
        yield Label(cut_left(row, max(60, widest + 8)), verdict, theme.LABEL.tinted(colour))
        rated = (
            f"{outing.rating:.0f}"
            if outing.rating
            else tr("mission")
            if result.mission
            else tr("practice") * result.practice
        )
        yield Label(
            cut_right(row, max(70, canvas.text_width(rated, theme.NOTE) + 4)),
            rated,
            theme.NOTE,
            "right",
        )
        text = tr(
            "as {side}, against {opponents}",
            side=tr_stored(result.sides[outing.seat]),
            opponents=outing.opponents,
        )
        yield Label(row, canvas.shortened(text, row.width, theme.BODY))

    def _sides(self, space: FRect) -> Iterator[Widget]:
        app, player = self.app, self.standing.player
        yield Label(cut_top(space, 30), tr("By side"), theme.HEADING)
        for side, score in self.standing.by_side.items():
            row, told = cut_top(space, 24), _tally(score)
            width = max(190, app.canvas.text_width(told, theme.NOTE) + 4)
            yield Label(cut_right(row, width), told, theme.NOTE, "right")
            yield Label(row, app.canvas.shortened(tr_stored(side), row.width, theme.BODY))
        cut_top(space, theme.GAP)
        name, tip = (
            f"{files.safe_name(player.name)}-progress.json",
            tr("Save your progress in all games, for a teacher"),
        )
        yield Button(
            cut_top(space, 40),
            "hand in",
            tr("Hand in my progress"),
            lambda: export(app, name, handed_in(app.progress.held, player).encode()),
            icon="share",
            tip=tip,
        )

    def _paint_ratings(self, ratings: Sequence[float], canvas: Canvas, rect: FRect) -> None:
        """With the rivals that lie in its range, for a scale."""
        canvas.box(rect, theme.BACKGROUND, theme.EDGE)
        if not ratings[1:]:
            canvas.text(tr("Your rating is drawn here, game by game."), rect, theme.NOTE, "centre")
            return
        plot, ladder = inset(rect, 16, 18), ladder_of(self.game)
        names, low, high = cut_right(plot, 170, 8), min(ratings) - 60, max(ratings) + 120
        marks = {tr("Start", context="a first rating"): FIRST_RATING}
        if ladder:
            marks = {
                tr_stored(rival.name): ladder.ratings[rival.bot_name] for rival in ladder.rivals
            }

        def depth(rating: float) -> float:
            return plot.height * (high - rating) / (high - low)

        points = [
            Vector2(4 + (plot.width - 8) * n / (len(ratings) - 1), depth(r))
            for n, r in enumerate(ratings)
        ]
        shown = {name: rating for name, rating in marks.items() if low <= rating <= high}
        shapes = "".join(
            f'<path d="M0 {depth(rating):.1f}H{plot.width}" stroke="{theme.FAINT}" '
            'stroke-dasharray="4 5"/>'
            for rating in shown.values()
        )
        shapes += (
            f'<path d="{svg_path(points)}" fill="none" stroke="{theme.ACCENT}" '
            'stroke-width="2.5" stroke-linejoin="round"/>'
            f'<circle cx="{points[-1].x:.1f}" cy="{points[-1].y:.1f}" r="4" fill="{theme.ACCENT}"/>'
        )
        canvas.drawing(shapes, lambda: resources.svg(*plot.size, shapes), plot)
        for name, rating in shown.items():
            canvas.text(
                f"{rating}  {name}",
                FRect(names.left, plot.top + depth(rating) - 9, names.width, 18),
                theme.SMALL,
            )
