"""Why a referee's edit is refused."""

from boardgames.core.refusals import Wording

EDIT_REFUSALS: dict[str, Wording] = {}
