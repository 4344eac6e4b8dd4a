"""The translations that we ship, and a teacher's. See docs/player/languages.md."""

import io
from collections.abc import Callable, Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from boardgames.core.errors import FileError, Warn
from boardgames.core.language import ENGLISH, Language, speaking, spoken, tr
from boardgames.core.options import plain_name
from boardgames.core.text import clean, listing, quote, shortened
from boardgames.storage import files

SUFFIX = ".po"
SIZE_LIMIT = 8 * 1024 * 1024
SYSTEM = "system"  # in place of a language's code
FOLDER = Path(__file__).resolve().parent.parent / "locale"
TEMPLATE = FOLDER / "template.pot"
OURS = {"en": "English", "zh_cn": "简体中文", "it": "Italiano"}
_IN_ENGLISH = {"chinese": "zh_cn", "simplified_chinese": "zh_cn", "中文": "zh_cn", "italian": "it"}


class _Catalog(GNUTranslations):
    """Made from `.mo` files. What the first lacks is looked up in the next."""

    def __init__(self, *compiled: bytes) -> None:
        super().__init__(io.BytesIO(compiled[0]))
        self._compiled = compiled
        if compiled[1:]:
            self.add_fallback(_Catalog(*compiled[1:]))

    def __reduce__(self) -> tuple[type["_Catalog"], tuple[bytes, ...]]:
        return _Catalog, self._compiled  # for workers


def _compiled(code: str) -> list[bytes]:
    return [(FOLDER / f"{code}.mo").read_bytes()] if code in OURS and code != ENGLISH.code else []


@cache
def shipped(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else Language(code, _Catalog(*_compiled(code)))


class Languages:
    """Ours, a class folder's and the user's own. A `.po` file is read when it is first needed."""

    def __init__(
        self,
        home: Path,
        class_folder: Path | None,
        preferred: Callable[[], Iterable[str]],
        warn: Warn,
    ) -> None:
        self._own = home / "languages"
        found = (
            path
            for folder in (class_folder, self._own)
            if folder
            for path in files.listed(folder, SUFFIX)
        )
        self.files = {plain_name(path.stem): path for path in found}
        self._preferred, self._warn = preferred, warn
        self._loaded: dict[str, Language] = {}
        self._otherwise = spoken()

    def choose(self, wanted: str) -> Language:
        """That language, or else the first of the system's that we have."""
        if wanted != SYSTEM:
            if code := self.code_of(wanted):
                return self._load(code)
            known = listing([*OURS | self.files], "or")
            self._warn(
                tr("there is no language {name}; choose {known}", name=quote(wanted), known=known)
            )
        code = next(filter(None, map(self.code_of, self._preferred())), "")
        return self._load(code) if code else self._otherwise

    def add(self, path: Path) -> str:
        """Keep a copy among the user's own, and give its code. Raises `FileError`."""
        code = plain_name(files.safe_name(path.stem))
        language = self._parsed(code, path)
        files.write_atomically(
            copy := self._own / f"{code}{SUFFIX}", files.read_bytes(path, SIZE_LIMIT)
        )
        self.files[code], self._loaded[code] = copy, language
        return code

    def code_of(self, name: str) -> str:
        """`it_CH` and `Italiano` both stand for `it`. Empty if nothing fits."""
        name, codes = plain_name(name).removesuffix(SUFFIX), [*OURS | self.files]
        if name in codes:
            return name
        by_name = _IN_ENGLISH | {plain_name(title): code for code, title in OURS.items()}
        tongue = name.partition("_")[0]
        alike = (code for code in codes if code.partition("_")[0] == tongue)
        return by_name.get(name) or next(alike, "")

    @property
    def names(self) -> dict[str, str]:
        """Each as it calls itself."""
        return {code: OURS.get(code) or self._name(code) for code in OURS | self.files}

    def _name(self, code: str) -> str:
        with speaking(self._load(code)):
            name = tr("English", context="put the name of YOUR language here, such as Français")
        return shortened(clean(self.files[code].stem if name == OURS["en"] else name), 30)

    def _load(self, code: str) -> Language:
        if code not in self._loaded:
            self._loaded[code] = self._read(code) if code in self.files else shipped(code)
        return self._loaded[code]

    def _read(self, code: str) -> Language:
        try:
            return self._parsed(code, self.files[code])
        except FileError as error:
            self._warn(tr("{problem}. The whole file is left out.", problem=error))
            return shipped(code) if code in OURS else ENGLISH

    def _parsed(self, code: str, path: Path) -> Language:
        from boardgames.storage.formats import po  # slow to load, and few classes need it

        compiled = po.compiled(files.read_text(path, SIZE_LIMIT), path, self._warn)
        return Language(code, _Catalog(compiled, *_compiled(code)))
