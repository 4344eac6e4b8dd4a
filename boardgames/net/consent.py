"""An undo across laptops, which everyone else must agree to."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgames.core.language import ENGLISH, speaking
from boardgames.net import messages
from boardgames.net.host import Host
from boardgames.net.messages import UndoAsked
from boardgames.net.reasons import with_name
from boardgames.session.notices import Notice, Notify

HERE = -1  # the referee, and the people at the host's laptop, who answer together


@dataclass
class Request:
    number: int
    seat: int
    steps: int
    voters: set[int]


class Consent:
    def __init__(
        self, host: Host, people_here: bool, go_back: Callable[[int], None], notify: Notify
    ) -> None:
        self._host, self._people_here = host, people_here
        self._go_back, self._notify = go_back, notify
        self.request: Request | None = None
        self._count = 0
        self._turned_down: set[int] = set()  # since the last step

    def ask(self, seat: int, steps: int | None) -> None:
        host, places = self._host, self._host.places
        if steps is None or self.request or host.match.outcome or host.missing:
            self.tell(seat, Notice("nothing_to_undo"))
        elif seat in self._turned_down:  # or the question could be kept over another's board
            self.tell(seat, Notice("undo_asked_again"))
        else:
            voters = {n for n, at in places.items() if at.link and not host.match.seats[n].bot}
            voters |= {HERE} if self._people_here else set()
            voters.discard(seat if seat in places else HERE)
            self._count = self._count % messages.MOST_STEPS + 1
            self.request = Request(self._count, seat, steps, voters)
            for each in places:
                self.remind(each)
            self._count_votes(self.request)

    def remind(self, seat: int) -> None:
        if (request := self.request) and seat in (request.seat, *request.voters):
            asker = None if request.seat == HERE else request.seat
            self._host.places[seat].send(UndoAsked(request.number, asker))

    def vote(self, voter: int, agrees: bool) -> None:
        request = self.request
        if request is None or voter not in request.voters:
            return
        request.voters.remove(voter)
        if agrees:
            self._count_votes(request)
        else:
            self._turned_down.add(request.seat)
            by_guest = Notice("undo_refused", {"seat": str(voter)})
            self.drop(Notice("undo_refused_by_host") if voter == HERE else by_guest)

    def moved_on(self) -> None:
        self._turned_down.clear()
        self.drop(Notice("undo_overtaken"))

    def drop(self, why: Notice | None) -> None:
        request, self.request = self.request, None
        for place in self._host.places.values() if request else ():
            place.send(UndoAsked(0))
        if request and why:
            self.tell(request.seat, why)

    def _count_votes(self, request: Request) -> None:
        if not request.voters:
            self.drop(None)
            self._go_back(request.steps)

    def tell(self, seat: int, notice: Notice) -> None:
        if seat in self._host.places:
            with speaking(ENGLISH):
                notice = with_name(notice, self._host.match.names)
                told = messages.Notice(str(notice), notice.kind, notice.values)
            self._host.places[seat].send(told)
        else:
            self._notify(with_name(notice, self._host.match.names))
