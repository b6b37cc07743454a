"""BBCode, in the few tags that forums share."""

from gm_companion.documents.formats.lines import INVISIBLE, LineFormat, without_mentions
from gm_companion.documents.model import Document


class BBCode(LineFormat):
    def escape(self, text: str) -> str:
        # Forums disagree on the tag that switches tags off (plain, noparse, none), so no tag is left whole.
        return without_mentions(text).replace("[", f"[{INVISIBLE}")

    def heading(self, written: str, level: int) -> str:
        return self.strong(f"[u]{written}[/u]" if level == 1 else written)

    def strong(self, written: str) -> str:
        return f"[b]{written}[/b]"

    def quiet(self, written: str) -> str:
        return f"[i]{written}[/i]"

    def bullets(self, items: list[str]) -> str:
        return "\n".join(("[list]", *(f"[*]{item}" for item in items), "[/list]"))

    def spoiler(self, label: str, lines: list[str]) -> str:
        # Nothing can be escaped inside a tag, so the title keeps only letters, digits and spaces.
        title = "".join(char for char in label if char.isalnum() or char == " ")
        return "\n".join((f"[spoiler={title}]", *lines, "[/spoiler]"))


def render(document: Document) -> str:
    return BBCode().render(document)
