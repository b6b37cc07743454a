"""The English that the reading knows, as patterns over lower-case words with one space between them."""

import re
from functools import lru_cache

from gm_companion.rules.words import search_key


def words_of(text: str) -> str:
    """Return the text as lower-case words one space apart, with no accents, punctuation or possessives."""
    return " ".join(re.findall(r"\w+", re.sub(r"['’]s\b", "", search_key(text))))


def _inflected(word: str) -> str:
    endings = rf"{word}(?:e?s|d|{word[-1]}?(?:ed|ing))?"
    if len(word) > 2 and word[-1] in "ey":
        return rf"(?:{endings}|{word[:-1]}(?:ing|ie[sd]))"
    return endings


@lru_cache(maxsize=2048)
def phrase(text: str) -> re.Pattern[str]:
    """Return a pattern that finds these words even run together or with an ending, as in `bodyslams`."""
    words = " ?".join(map(_inflected, words_of(text).split()))
    # Not \b, which never falls inside a line of Japanese.
    return re.compile(rf"(?<![a-z0-9]){words}(?![a-z0-9])" if words else r"(?!)")


def any_of(entries: str) -> str:
    """Return a pattern for any of these words with any ending. `kick-out` is a verb and what follows it."""
    split = (entry.split("-") for entry in sorted(entries.split(), key=len, reverse=True))
    return rf"(?:{'|'.join(' ?'.join((_inflected(verb), *rest)) for verb, *rest in split)})\b"


BODY_PART = (
    r"(?:ribs?|legs?|knees?|ankles?|arms?|elbows?|shoulders?|hands?|wrists?|fingers|neck|back|spine|head|"
    r"eyes?|throat|jaw|midsection|foot|hip)\b"
)
HOLD_OR_BLOW = (
    r"(?:\w*(?:plex|bomb|slam|kick|lock|buster|breaker|driver|sault|rana|cutter|line|hold|bar|drop|butt)"
    r"(?:e?s|[mp]?ed|d|[mp]?ing)?\b|"
    + any_of(
        "ddt chop punch strike stomp forearm uppercut slap elbow knee boot lariat spear splash dive senton "
        "tope plancha crossbody press stunner sleeper choke bearhug hug crab clutch stretch cradle takedown "
        "toss throw whip tackle jab blow shot enzuigiri headscissors crossface sharpshooter bulldog rollup "
        "roll-up pin cover submission rake gouge smash biel drag sweep haymaker knock-down offense offence "
        "move combo attack"
    )
    + ")"
)
"""The words for something that one wrestler does to another."""
GIVES = any_of(
    "hit land nail deliver connect apply lock use do perform execute pull bust-out unleash give drop plant "
    "beat batter bully dominate control overpower outwrestle pummel hammer punish work target isolate attack "
    "ground wear grind go-after go-to-work go-up go-high climb leap jump fly springboard charge rush send "
    "put lift hoist hurl ram drive trap grab trip floor flatten level crush squash wrench twist shove push "
    "bite trade exchange brawl grapple wrestle tie-up fight-back fire come-back comeback rally battle-back "
    "hulk-up make-a-comeback taunt pose mock showboat flex play-to pander celebrate stall argue cheat "
    "distract shake offer stare tag finish win open start end follow answer respond retaliate eliminate dump "
    "interfere run-in take-down take-over take-control take-out take-flight take-to take-advantage "
    "take-the-fight show-off get-the-pin get-the-win get-the-upper-hand kip-up flip vault cartwheel threw "
    "struck"
)
TAKES = (
    any_of(
        "sell oversell sold take took eat ate absorb endure suffer survive withstand weather tank soak "
        "receive bump kick-out tap submit lose pass-out bleed fade fall-to fall-victim fall-prey succumb "
        "walk-into run-into stay-down beat-the-count rope-break play-possum play-dead play-ricky go-down-to"
    )
    + r"|(?:reach|crawl|get|make|fight|struggl|grab)\w* (?:it )?(?:to |for )?(?:the |a )?(?:bottom )?ropes?\b"
    r"|(?:gets? )?(?:a |the |@\d+'s )?(?:shoulder up|foot on the)\b|(?:\w+ ){0,3}(?:in peril|(?:receiving|"
    r"wrong) end)\b"
)
COUNTERS = any_of(
    "counter reverse dodge duck block avoid evade sidestep catch intercept interrupt cut-off roll-through "
    "roll-away roll-out-of-the-way move-out-of-the-way leapfrog turn stop"
)
ESCAPES = any_of(
    "escape slip wriggle squirm slide-out fight-out fight-free fight-off break-out break-free power-out "
    "elbow-out flip-out roll-out get-out no-sell shrug"
)
TRIES = any_of("try attempt go-for look-for set-up signal tease call-for threaten miss whiff fail botch fake")
PARTICIPLE = (
    r"(?:\w{2,}ed|#\d+ed|hit|thrown|caught|cut|beaten|beat|sent|put|taken|driven|worn|struck|stuck|held|"
    r"flung|torn|bitten|broken|laid|shut)\b"
)
THWARTED = r"(?:countered|reversed|dodged|ducked|blocked|avoided|evaded|caught|cut off|turned|stopped)\b"
ASIDE = (
    r"(?:\w{3,}(?<!bul)(?<!ral)(?<!bel)(?<!app)ly|just|now|also|still|again|first|next|later|early|late|"
    r"somehow|almost|about|(?:start|begin|open) by|both|all|will|should|must|can|could|would|ll|to|please|"
    r"lets|keeps?|kept|has to|have to|needs? to|manages? to|wants? to|continues? to|proceeds? to|gets? to|"
    r"out of nowhere|at (?:some point|the \w+))\b"
)
"""The words that may come before a verb without changing who does it."""
NEGATION = (
    r"\b(?:not(?! (?:even|quite|enough))|never|dont|doesnt|wont|cant|cannot|shouldnt|mustnt|isnt|nobody|"
    r"neither|no(?! (?:sell|dq|disq|holds|avail))|refus\w+|protect\w*|avoid (?:using|any)|sav(?:e|es|"
    r"ing) the(?! (?:belt|title|champion|match|day)))\b"
)
HEDGE = r"\b(?:if|unless|maybe|perhaps|or|either|might|instead|i think|what about|how about)\b"
SUFFERING = (
    r"\b(?:heat|sympathy|beating|beat ?down|punishment|rest ?hold|hope spot|selling|ouch|pain|agony)\b"
)
"""The words that suggest that the writer's own wrestler is on the receiving end."""
