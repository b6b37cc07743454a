"""The usual things that a booker asks for, and the words that ask for each."""

import re
from enum import Enum
from functools import cached_property

from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.reading.vocabulary import BODY_PART, any_of, words_of

_AIMS_AT = any_of(
    "target work attack go-after focus injure hurt sell soften stomp wrench punish favour favor"
)


class Deed(Enum):
    """Each value is the pattern that finds a deed, and its usual phase. The first that is found counts."""

    REFUSES_THE_TAG = (
        r"\b(?:refus\w+|den(?:y|ies)|ignor\w+|won t|will not) (?:\w+ ){0,3}tag\b|\bwalks? out on|\babandon|"
        r"\b(?:drop|jump|step)s? (?:down )?(?:off|from) the apron and leaves",
        Phase.COMEBACK,
    )
    BETRAYS = r"\bturns? on\b|\bbetray", Phase.NEAR_FALL
    HOT_TAG = r"\bhot tag", Phase.COMEBACK
    ELIMINATES = r"\beliminat|\b(?:throw|toss|dump)\w* (?:\w+ ){0,2}(?:out|over the top)\b", None
    DISTRACTS = r"\bdistract", Phase.NEAR_FALL
    RUNS_IN = r"\bruns? in\b|\binterfer|\bcosts? \w+|\bmakes? the save|\bgets? involved", Phase.NEAR_FALL
    DOUBLE_TEAMS = r"\bdouble team|\btandem\b", None
    TARGETS = (
        rf"\b{_AIMS_AT} (?:\w+ ){{0,4}}?(?!back (?:to|into|in|up)\b)(?P<part>{BODY_PART})",
        Phase.CONTROL,
    )
    CHEATS = (
        r"\bcheat|\blow blow|\b(?:eye (?:poke|rake)|rakes? the eyes)|\bdirty\b|\bcheap shot|\bthe tights|"
        r"\bfeet on the ropes",
        Phase.CONTROL,
    )
    SHAKES_HANDS = r"\bhandshake|\bshakes? (?:\w+ )?hands?", Phase.OPENING
    NEARLY_WINS = (
        r"\bnear ?fall|\bkicks? ?out|\btwo count|\bfalse finish|\b(?:almost|nearly) (?:wins|pins|beats|has)|"
        r"\bsurviv",
        Phase.NEAR_FALL,
    )
    FIGHTS_BACK = (
        r"\bcome ?back|\b(?:fight|fire|come|battle)s? (?:back|up)\b(?! the)|\brall(?:y|ies)|\bunderneath",
        Phase.COMEBACK,
    )
    DOMINATES = (
        r"\bbull(?:y|ies)|\bdominat|\bcontrol|\bheat\b|\bworks? (?:\w+ )?over|\btarget|\bisolat|"
        r"\bgo(?:es)? after|\bbeats? (?:\w+ )?down|\bbeating",
        Phase.CONTROL,
    )
    PLAYS_TO_THE_CROWD = (
        r"\btaunt|\bpos(?:e|es|ing)\b|\bshowboat|\bmock|\b(?:wakes?|works?|plays? to|fires? up|"
        r"insults?) the (?:crowd|fans)",
        None,
    )

    def __init__(self, pattern: str, phase: Phase | None) -> None:
        self._pattern, self.phase = pattern, phase

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._pattern)


def deed_in(text: str) -> Deed | None:
    words = words_of(text)
    return next((deed for deed in Deed if deed.pattern.search(words)), None)


def body_part_in(text: str) -> str:
    """Return the part of the body that some words have a wrestler go after, or nothing."""
    found = Deed.TARGETS.pattern.search(words_of(text))
    return found["part"] if found else ""
