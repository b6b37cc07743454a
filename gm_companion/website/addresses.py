"""Where each page is. A file is named from public words alone: a gap in a run of ids would be a clue."""

import re
import unicodedata
from collections import Counter
from zlib import crc32

from gm_companion.rules.story import Subject
from gm_companion.website.facts import Promotion

SEGMENT = "segment"
"""The kind of page of a bout or a scene. The other kinds are the `Subject`s that a note can mention."""

_LONGEST = 60
_RESERVED = re.compile(r"index(-\d+)?|con|prn|aux|nul|(com|lpt)\d")
"""The names of the lists' own pages, and those that Windows refuses."""


def addresses(promotion: Promotion) -> dict[tuple[str, int], str]:
    """Give every page that has a subject its path in the folder, by its kind and id."""
    found: dict[tuple[str, int], str] = {}
    used: Counter[str] = Counter()

    def add(kind: str, subject_id: int, folder: str, *words: str) -> None:
        path = f"{folder}/{'-'.join(map(_slug, words))}"
        used[path] += 1
        found[kind, subject_id] = f"{path}_{used[path]}.html" if used[path] > 1 else f"{path}.html"

    # The oldest of two namesakes goes first, so that a newcomer does not take over an address.
    for card in reversed(promotion.cards):
        if card.id:
            add(Subject.SHOW, card.id, "shows", card.setting.date, card.setting.show)
        for segment in card.segments:
            add(SEGMENT, segment.id, "results", card.setting.date, segment.account.title)
    for character in sorted(promotion.characters, key=lambda each: each.id):
        add(Subject.PERSON, character.id, "people", character.profile.name)
    for title in sorted(promotion.titles, key=lambda each: each.id):
        add(Subject.TITLE, title.id, "titles", title.name)
    for storyline in sorted(promotion.storylines, key=lambda each: each.id):
        add(Subject.STORYLINE, storyline.id, "storylines", storyline.name)
    return found


def _slug(name: str) -> str:
    """Spell a name in the letters that every file system and host accepts, or failing that as a checksum."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST].rstrip("-")
    if slug and not _RESERVED.fullmatch(slug):
        return slug
    return f"{slug}{crc32(name.encode(errors='replace')):08x}"
