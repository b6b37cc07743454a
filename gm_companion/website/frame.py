"""What every page shares: the masthead and menu around it, and its links to other pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from gm_companion.documents.account import long_date
from gm_companion.documents.model import Portrait
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import Subject
from gm_companion.website.addresses import addresses
from gm_companion.website.facts import Promotion
from gm_companion.website.markup import Content, Html, optional, tag

T = TypeVar("T")
File = tuple[str, bytes]
"""A path within the website's folder, and its contents."""

STYLE_SHEET = "style/site.css"
_ON_A_PAGE = 60
_PICTURE_KINDS = {b"\x89P": "png", b"\xff\xd8": "jpg"}


class Frame:
    def __init__(self, promotion: Promotion, up: str = "../") -> None:
        """`up` leads from the pages that this will frame to the top of the folder."""
        self.promotion, self._up = promotion, up
        self.addresses = addresses(promotion)
        self.segments = {each.id: each for card in promotion.cards for each in card.segments}
        """Every bout and scene, by card from the latest."""
        self.characters = {each.id: each for each in promotion.characters}
        self.portraits = {
            each.id: self.addresses[Subject.PERSON, each.id].removesuffix("html") + extension
            for each in promotion.characters
            if (extension := _PICTURE_KINDS.get(each.profile.picture[:2]))
        }
        lists = {
            "shows": any(card.id for card in promotion.cards),
            "results": any(each.has_begun for each in self.segments.values()),
            "people": promotion.characters,
            "titles": promotion.titles,
            "rankings": promotion.rankings,
            "storylines": promotion.storylines,
            "news": promotion.notes,
        }
        self.folders = [folder for folder, has_any in lists.items() if has_any]
        """The parts of the website that have anything in them."""

    def page(self, path: str, title: str, *content: Content) -> File:
        name, here = self.promotion.name, path.partition("/")[0]
        head = (
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", f"{title} · {name}" if title else name),
            tag("link", rel="stylesheet", href=self._up + STYLE_SHEET),
        )
        menu = (
            tag("a.here" if each == here else "a", each.capitalize(), href=f"{self._up}{each}/index.html")
            for each in self.folders
        )
        body = (
            tag("header.masthead", tag("a.name", name, href=f"{self._up}index.html"), optional("nav", menu)),
            tag("main", content),
            tag("footer", f"{name} · as of {self.day(self.promotion.today)}"),
        )
        whole = tag("html", tag("head", head), tag("body", body), lang="en")
        return path, f"<!doctype html>\n{whole}\n".encode(errors="replace")

    def page_of(self, kind: str, subject_id: int, title: str, *content: Content) -> File:
        return self.page(self.addresses[kind, subject_id], title, content)

    def front_of(self, folder: str, *content: Content) -> File:
        """Make the page that the menu leads to."""
        return self.page(f"{folder}/index.html", folder.capitalize(), tag("h1", folder.capitalize()), content)

    def paged(
        self, folder: str, items: Sequence[T], write: Callable[[Sequence[T]], Content]
    ) -> Iterator[File]:
        """Make a long list, latest first, into pages that a phone can load."""
        starts, title = range(0, len(items), _ON_A_PAGE), folder.capitalize()
        names = [f"index-{number + 1}.html" if number else "index.html" for number in range(len(starts))]
        for number, start in enumerate(starts):
            turns = {"Latest": 0, "Newer": number - 1} if number else {}
            turns |= {"Older": number + 1, "Earliest": len(names) - 1} if names[number + 1 :] else {}
            pager = optional("nav.pager", (tag("a", word, href=names[to]) for word, to in turns.items()))
            listed = write(items[start : start + _ON_A_PAGE])
            yield self.page(f"{folder}/{names[number]}", title, tag("h1", title), listed, pager)

    def link(self, kind: str, subject_id: int | None, *content: Content, look: str = "") -> Html:
        """Link to a subject's page. One that has none, being deleted or not yet public, is only named."""
        address = self.addresses.get((kind, subject_id or 0))
        return tag(f"a{look}", content, href=self._up + address) if address else tag(f"span{look}", content)

    def portrait(self, person: PersonId, name: str) -> Html:
        if path := self.portraits.get(person):
            return tag("img.portrait", src=self._up + path, alt="", loading="lazy")
        return tag("span.portrait", Portrait(name).initials, aria_hidden="true")

    def face(self, person: PersonId, name: str, note: Content = "") -> Html:
        """Link to a person by portrait and name."""
        words = tag("span", tag("b", name), optional("small", note))
        return self.link(Subject.PERSON, person, self.portrait(person, name), words, look=".face")

    def day(self, day: str) -> str:
        return self.promotion.day_labels.get(day) or long_date(day)
