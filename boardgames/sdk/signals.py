"""What stops a user's turn. None is an `Exception`, so that their handlers let it through."""

from boardgames.core.language import said


class Signal(BaseException):
    pass


class Pause(Signal):
    """The turn has asked something that has no answer yet."""


class End(Signal):
    """The game is over."""


class Misfit(Signal):
    """An imagined game has left the course of the real one."""


class Stuck(Signal):
    """The user's code has run for too long."""


class Misuse(Signal):
    """A mistake that we can name. `kind` is that of the `GameFileError` which it becomes."""

    def __init__(self, cause: str, kind: str = "crash", attribute: str = "") -> None:
        super().__init__(cause)
        self.kind, self.attribute = kind, attribute

    def __str__(self) -> str:
        return said(self.args[0])
