"""A forum post as plain lines: without its markup, what is struck out, or what it quotes."""

import re

_STRUCK_OUT = re.compile(
    r"\[(s|strike)\].*?\[/\1\]|<(s|del|strike)>.*?</\2>|(?-s:~~.*?~~|\[(?:s|strike)\].*)|"
    r"(?:[^\n][\u0335\u0336])+",
    re.IGNORECASE | re.DOTALL,
)
_QUOTED = re.compile(
    r"\[(quote|spoiler)(?:[= ][^\]]*)?\](?:(?!\[\1[\]= ]).)*?\[/\1\]|^[ \t]*>[^\n]*|"
    r"^[^\n]{1,40} said:[ \t\r]*$(?:(?! said:).)*?^Click to (?:expand|shrink)[^\n]*",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|list|quote|spoiler|ispoiler|colou?r|size|font|center|left|indent|url|user|plain|code|hr)"
    r"(?:=[^\]]{0,200})?\]|</?(?:b|i|u|em|strong)>|\*\*|__|`|[\u200b\u2060\ufe0f\ufeff]",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"^[ \t]*(?:#{1,6} (.*)|\[heading[^\]]*\](.*)\[/heading\])[ \t\r]*$", re.IGNORECASE | re.MULTILINE
)


def plain_text(post: str) -> str:
    """Return the post's words. A heading ends in a colon, and an item of a list starts with a bullet."""
    text = _STRUCK_OUT.sub(lambda found: "\n" * found[0].count("\n"), post)
    text = _HEADING.sub(lambda found: f"{(found[1] or found[2] or '').rstrip(': ')}:", text)
    return _MARKUP.sub("", re.sub(r"\n?[ \t]*\[\*\]", "\n* ", text))


def without_quotes(post: str) -> str:
    """Return the post without its quotes and spoilers, which vote counters skip too."""
    while (shorter := _QUOTED.sub("", post)) != post:
        post = shorter
    return post
