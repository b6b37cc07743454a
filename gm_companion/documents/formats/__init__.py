"""One renderer a format. Each has `render(document) -> str`, and keeps every text as text."""

from collections.abc import Callable

from gm_companion.documents.formats import bbcode, markdown, plain
from gm_companion.documents.model import Document

BY_EXTENSION: dict[str, Callable[[Document], str]] = {
    ".md": markdown.render,
    ".bbcode": bbcode.render,
    ".txt": plain.render,
}
"""The formats that are text. `paper` makes pages."""
