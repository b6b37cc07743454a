"""Pages, as a PDF or as pictures. typst sets them from the templates in `resources/paper`."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from gm_companion.documents.formats import plain
from gm_companion.documents.formats.lines import GM_HEADING, printable
from gm_companion.documents.model import Document, Overleaf, Portrait, is_empty
from gm_companion.locations import resource
from gm_companion.rules.errors import Refusal
from gm_companion.rules.legible import RIGHT_TO_LEFT
from gm_companion.rules.values import Value, replace

if TYPE_CHECKING:
    import typst

FONT_PACKAGES = (
    "fontpkg_alfa_slab_one",
    "fontpkg_anton",
    "fontpkg_barlow",
    "fontpkg_barlow_semi_condensed",
    "fontpkg_zilla_slab",
)

_BEFORE_A_MODIFIER = re.compile(r"(?<=\w) (?=[+−]\d)")
_WITHIN_A_SCORE = re.compile(r"(?<=\d–)(?=\d)")
_ENDLESS_WORD = re.compile("[!-~\u00c0-\u024f\u0391-\u0481]{24,}")
_RIGHT_TO_LEFT_RUN = re.compile(f"{RIGHT_TO_LEFT}(?:[^A-Za-z·\\n]*{RIGHT_TO_LEFT})?")
_MORE_THAN_A_PAGE = 12_000
"""A number of letters that no page holds, from which it is not worth measuring a sheet to squeeze it."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Setup(Value):
    """How a document is to be put on paper."""

    paper: Paper = Paper.A4
    save_ink: bool = False
    """Whether to print black outlines in place of colours and grounds."""


def pdf(document: Document, setup: Setup) -> bytes:
    return _set(document, setup, format="pdf")[0]


def pictures(document: Document, setup: Setup, dots_per_inch: float) -> list[bytes]:
    """Set a document as one PNG for each page."""
    return _set(document, setup, format="png", ppi=dots_per_inch)


def as_json(document: Document, setup: Setup) -> str:
    """Write all that the templates are told of a document."""
    job = {
        "sheets": [_data(sheet) for sheet in _sheets(document)],
        "paper": "us-letter" if setup.paper is Paper.LETTER else "a4",
        "save_ink": setup.save_ink,
        "stamp": GM_HEADING,
    }
    return msgspec.json.encode(job).decode()


def font_folders() -> list[Path]:
    return [Path(str(files(package))) / "files" for package in FONT_PACKAGES]


def _isolated(text: str) -> str:
    """Close off each run of Arabic or Hebrew in a text, lest it pull later figures to its left."""
    return _RIGHT_TO_LEFT_RUN.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", text)


def _set(document: Document, setup: Setup, **output: Any) -> list[bytes]:
    import typst

    job = as_json(document, setup)
    # typst cannot be interrupted, so each job has its own compiler, and none waits for an abandoned one.
    compiler = typst.Compiler(resource("paper", "sheet.typ"), font_paths=_fonts())
    try:
        written = compiler.compile(sys_inputs={"job": job}, **output)
    except typst.TypstError as error:
        raise Refusal(f"“{document.title}” could not be set on paper: {error.message}.") from error
    assert written is not None
    return written if isinstance(written, list) else [written]


@cache
def _fonts() -> "typst.Fonts":
    """Find the fonts once, since searching the system's is slow."""
    import typst

    return typst.Fonts(font_paths=font_folders())


def _sheets(document: Document) -> Iterator[Document]:
    own = tuple(block for block in document.blocks if not isinstance(block, Overleaf))
    sheet = replace(document, blocks=own, advice="")
    yield replace(sheet, one_page=sheet.one_page and len(plain.render(sheet)) < _MORE_THAN_A_PAGE)
    for block in document.blocks:
        if isinstance(block, Overleaf):
            yield from _sheets(block.document)


def _data(value: Any) -> object:
    """Turn part of a document into JSON's types. A struct names its class under `is`."""
    match value:
        case str():
            return _typeable(value)
        case bytes():
            return list(value)
        case tuple():
            return [_data(each) for each in value if not is_empty(each)]
        case Value():
            fields = {name: _data(getattr(value, name)) for name in value.__struct_fields__}
            if isinstance(value, Portrait):
                fields["initials"] = _data(value.initials)
            return {"is": type(value).__name__, **fields}
    return value


def _typeable(text: str) -> str:
    """Let a text break inside a word that no column could hold, but never in `STR −1` or `10–9`."""
    bound = _BEFORE_A_MODIFIER.sub("\N{NO-BREAK SPACE}", printable(text).replace("\t", " "))
    bound = _WITHIN_A_SCORE.sub("\N{WORD JOINER}", bound)
    return _isolated(_ENDLESS_WORD.sub(lambda word: "\N{ZERO WIDTH SPACE}".join(word[0]), bound))
