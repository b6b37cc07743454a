"""Writing HTML. Any plain `str` is escaped, so a user's text can never become markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from gm_companion.rules.legible import legible

_VOID = frozenset({"img", "link", "meta"})


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


Content: TypeAlias = str | Iterable["Content"]
NOTHING = Html()


def html(*content: Content) -> Html:
    return Html(_written(content))


def tag(selector: str, *content: Content, **attributes: str) -> Html:
    """Write an element, named with its classes as in CSS: `tag("p.quiet", text)`."""
    name, _, classes = selector.partition(".")
    opening = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        opening += f' {key.replace("_", "-")}="{escape(legible(value))}"'
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{_written(content)}</{name}>")


def optional(selector: str, *content: Content) -> Html:
    """Write an element, or nothing if it would be empty."""
    inside = html(*content)
    return tag(selector, inside) if inside else NOTHING


def section(title: str, *content: Content) -> Html:
    """Write a section under its heading, or nothing if it would be empty."""
    inside = html(*content)
    return tag("section", tag("h2", title), inside) if inside else NOTHING


def between(separator: str, parts: Iterable[str]) -> Html:
    """Write the parts that are not empty, with a separator between them."""
    return Html(html(separator).join(html(part) for part in parts if part))


def _written(content: Iterable[Content]) -> str:
    return "".join(
        [
            each
            if type(each) is Html
            else escape(legible(each), False)
            if isinstance(each, str)
            else _written(each)
            for each in content
        ]
    )
