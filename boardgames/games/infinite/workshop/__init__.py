"""The editors of cards, decks, maps and scenarios."""

from boardgames.games.infinite.workshop.home import WorkshopScreen
from boardgames.games.infinite.workshop.tour import tour
from boardgames.games.infinite.workshop.transfer import SUFFIXES
from boardgames.ui.workshop import Workshop

WORKSHOP = Workshop(WorkshopScreen, SUFFIXES, tour)
