"""The difference between two long texts, kept so that either can be made exactly from the other.

JSON is compared part by part, since one roll may change a bout's state in several distant places.
"""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

import msgspec

from gm_companion.rules.values import Value

SHORT = 200
"""A text of fewer characters than this is not worth taking apart."""

_Splice = tuple[int, str, str]
"""A splice is an offset into the old text, what is taken out there, and what is put in."""

_ONE_LEVEL = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw])


class Mismatch(ValueError):
    """An edit was applied to a text other than the one that it was made from."""


class Edit(Value, array_like=True):
    """An edit is the splices that turn one text into another, in order, with a checksum of each text."""

    splices: tuple[_Splice, ...]
    old_checksum: int
    new_checksum: int

    @classmethod
    def between(cls, old: str, new: str) -> "Edit":
        return cls(tuple(_splices(old, new, 0)), _checksum(old), _checksum(new))

    def inverse(self) -> "Edit":
        splices, shift = [], 0
        for at, removed, inserted in self.splices:
            splices.append((at + shift, inserted, removed))
            shift += len(inserted) - len(removed)
        return Edit(tuple(splices), self.new_checksum, self.old_checksum)

    def applied_to(self, old: str) -> str:
        if _checksum(old) != self.old_checksum:
            raise Mismatch
        parts: list[str] = []
        done = 0
        for at, removed, inserted in self.splices:
            parts += old[done:at], inserted
            done = at + len(removed)
        return "".join((*parts, old[done:]))


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _splices(old: str, new: str, at: int) -> Iterator[_Splice]:
    if old == new:
        return
    if min(len(old), len(new)) >= SHORT and (ours := _parts(old)) and (theirs := _parts(new)):
        offsets = list(accumulate(map(len, ours), initial=at))
        for start, end, replacement in _differing_runs(ours, theirs):
            offset = offsets[start]
            for was, now in zip_longest(ours[start:end], replacement, fillvalue=""):
                yield from _splices(was, now, offset)
                offset += len(was)
    else:
        head, tail = _shared_ends(old, new)
        yield at + head, old[head : len(old) - tail], new[head : len(new) - tail]


def _parts(text: str) -> list[str]:
    """Cut compact JSON into its members and the punctuation between them. Other text gives no parts."""
    try:
        whole = _ONE_LEVEL.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return []
    if isinstance(whole, dict):
        members = [(f',"{key}":', value) for key, value in whole.items()]
    else:
        members = [(",", value) for value in whole]
    if not members:
        return []
    parts = [part for lead, value in members for part in (lead, bytes(value).decode())]
    parts = [text[0], parts[0].removeprefix(","), *parts[1:], text[-1]]
    return parts if "".join(parts) == text else []


def _differing_runs(old: list[str], new: list[str]) -> Iterator[tuple[int, int, list[str]]]:
    """Yield the start and end of each run of old parts that has changed, and what has replaced it."""
    head, tail = _shared_ends(old, new)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    from difflib import SequenceMatcher

    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            yield head + start, head + end, new[new_start:new_end]


def _shared_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """Count the items that both begin with, and of the rest those that both end with."""
    head = _shared_start(old, new)
    return head, _shared_start(old[head:][::-1], new[head:][::-1])


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    differences = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differences, min(len(old), len(new)))
