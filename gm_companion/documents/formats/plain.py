"""Plain text, for a chat, an e-mail or a file."""

from gm_companion.documents.formats.lines import LineFormat
from gm_companion.documents.model import Document, Text


class PlainText(LineFormat):
    def escape(self, text: str) -> str:
        return text

    def heading(self, written: str, level: int) -> str:
        return f"{written}\n{('#' if level == 1 else '-') * min(len(written), 60)}"

    def strong(self, written: str) -> str:
        return written

    def quiet(self, written: str) -> str:
        return written

    def spoiler(self, label: str, lines: list[str]) -> str:
        return "\n".join(f"  {line}" for line in lines)


def text(styled: Text) -> str:
    return PlainText().text(styled)


def render(document: Document) -> str:
    return PlainText().render(document)
