"""Pages that need no other file, and in which users' text stays text."""

from collections.abc import Iterable
from html import escape

_STYLE = """
body { font: 16px/1.5 Inter, system-ui, sans-serif; color: #1b2433; background: #f3f5f9;
  max-width: 68rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.2rem; line-height: 1.2 } h2 { margin: 2rem 0 .5rem } h3 { margin: 0 }
p { margin: .3rem 0 } .quiet { color: #55627a }
section { background: #fff; border: 1px solid #d5dbe6; border-radius: 10px; padding: 1rem;
  break-inside: avoid }
"""


def page(title: str, style: str, body: Iterable[str]) -> str:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return "\n".join(
        [
            f'<!doctype html><html lang="en"><head>{head}{tag("title", title)}',
            f"<style>{_STYLE}{style}</style></head><body>",
            *body,
            "</body></html>\n",
        ]
    )


def tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"


def bullets(items: Iterable[str]) -> str:
    rows = "".join(tag("li", item) for item in items)
    return rows and f"<ul>{rows}</ul>"
