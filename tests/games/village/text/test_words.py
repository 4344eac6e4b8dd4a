"""The words for pieces and refusals."""

import pytest

from boardgames.core.language import said, speaking
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import legal
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import BLUE, RED
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.text.names import title
from boardgames.games.village.text.refusals import why_not
from boardgames.games.village.text.status import status_words
from release.languages import pseudo
from tests.games.village.helpers import games


@pytest.mark.parametrize(
    ("piece", "full", "brief"),
    [
        (Piece("digger", "west", loaded=True), "carrying an IED", "an IED"),
        (Piece("patrol", "west", 9, False, "busy", "engage", 4), "holding talks (2)", "talks (2)"),
    ],
)
def test_a_narrow_card_gets_fewer_words(piece, full, brief):
    assert (status_words(piece, 3), status_words(piece, 3, brief=True)) == (full, brief)


@pytest.mark.parametrize("seat", [BLUE, RED])
def test_every_order_that_is_not_on_the_menu_is_refused_in_words(seat):
    for played in games(0)[0].history[1::3]:
        view = played.state.view(seat, ())
        for piece in (each for each in view.pieces if each.status == "active"):
            for order in (*STANDARD.land.links, *ACTIONS_OF[piece.name]):
                refusal = legal.refusal(view.own.situation(view.common), piece, order)
                assert (refusal is None) == (order in view.menu(piece.name))
                if refusal:
                    refusal.wordings = GAME.text.refusals
                    told = f"{piece.name}:{order} is not possible: {why_not(refusal)} (V5)"
                    assert str(refusal) == told


def test_a_stock_place_is_translated_and_a_users_own_name_is_not():
    with speaking(pseudo.language()):
        left = [pseudo.untranslated(said(title(place))) for place in ("west", "old_oak_road")]
        assert (left, str(title("west"))) == ([[], ["Old", "Oak"]], "West village")
