"""Pages that need no other file, and in which users' text stays text."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape, unescape

from boardgames.core.language import said, spoken
from boardgames.core.writing import is_right_to_left
from boardgames.storage import fonts

_REGULAR = fonts.FOLDER / "Inter-Regular.ttf"
_FACES = (
    ("Inter", "400", _REGULAR),
    ("Inter", "600 900", fonts.FOLDER / "Inter-SemiBold.ttf"),
    ("Chinese", "400", fonts.CHINESE),
)
_STYLE = """
body { font: 16px/1.5 Inter, Chinese, system-ui, sans-serif; color: #1b2433;
  background: #f3f5f9; max-width: 68rem; margin: 2rem auto; padding: 0 1rem;
  overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.2rem; line-height: 1.2 } h2 { margin: 2rem 0 .5rem } h3 { margin: 0 }
p { margin: .3rem 0 } .quiet { color: #55627a }
section { background: #fff; border: 1px solid #d5dbe6; border-radius: 10px; padding: 1rem;
  break-inside: avoid }
"""


def _faces(text: str) -> Iterator[str]:
    """Our fonts, cut down to the page's characters. The browser finds others on its system."""
    chars = "".join(sorted(set(text)))
    for family, weights, file in _FACES:
        if file != fonts.CHINESE or any(fonts.font_for(char, _REGULAR) == file for char in chars):
            data = b64encode(fonts.subset(file, chars)).decode()
            yield (
                f"@font-face {{ font-family: {family}; font-weight: {weights}; "
                f"src: url(data:font/ttf;base64,{data}) }}\n"
            )


def page(title: str, style: str, body: Iterable[str]) -> str:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    content, language = "\n".join(body), escape(spoken().code.replace("_", "-"))
    return "\n".join(
        [
            f'<!doctype html><html lang="{language}"><head>{head}{tag("title", title)}',
            f"<style>{_STYLE}{style}{''.join(_faces(unescape(content)))}</style></head><body>",
            content,
            "</body></html>\n",
        ]
    )


def tag(name: str, text: str, style: str = "") -> str:
    text = said(text)
    opening = f'{name} class="{style}"' if style else name
    direction = ' dir="rtl"' if is_right_to_left(text) else ""
    return f"<{opening}{direction}>{escape(text)}</{name}>"


def bullets(items: Iterable[str]) -> str:
    rows = "".join(tag("li", item) for item in items)
    return rows and f"<ul>{rows}</ul>"
