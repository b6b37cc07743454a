"""Drawing for the right to pick a fight's length. It comes before the bout, and is no part of its state."""

from collections.abc import Sequence

from gm_companion.rules.boxing import draws
from gm_companion.rules.boxing.boxer import Boxer, Stat
from gm_companion.rules.cards import check_deal, deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Entry, Event, Tone
from gm_companion.rules.steps import Cards, CardsNeed, Hand, Step
from gm_companion.rules.values import Part, Value, replace

NEGOTIATION = "negotiation"
PROMOTER = "The promoter"


class Negotiation(Value):
    contenders: tuple[Boxer, ...]
    """The Contenders who may yet win the pick.

    Once it is settled: the one who did, or none for the promoter.
    """
    standing: int | None = None
    """The successes with which one Contender beat the other, and which now face his Pain."""
    settled: bool = False

    @property
    def verdict(self) -> str:
        return f"{self.contenders[0].name if self.contenders else PROMOTER} picks the number of rounds."


def begin(red: Boxer, blue: Boxer) -> Step[Negotiation]:
    contenders = tuple(boxer for boxer in (red, blue) if boxer.player)
    if not contenders:
        return _settle(None, "Neither boxer is a Contender.")
    if len(contenders) > 1 and not (red.rep or blue.rep):
        return _settle(None, "Neither Contender has any Rep.")
    return Step(Negotiation(contenders))


def need(talks: Negotiation) -> CardsNeed | None:
    if talks.settled:
        return None
    if len(talks.contenders) > 1:
        return CardsNeed(tuple(_hand(boxer.name, boxer, Stat.REP) for boxer in talks.contenders))
    (boxer,) = talks.contenders
    pain = _hand(PROMOTER, boxer, Stat.PAIN)
    return CardsNeed((_hand(boxer.name, boxer, Stat.REP), pain) if talks.standing is None else (pain,))


def answer(talks: Negotiation, dealt: Cards) -> Step[Negotiation]:
    wanted = need(talks)
    if wanted is None:
        raise Illegal(f"The negotiation is over. {talks.verdict}")
    check_deal(wanted.sizes, dealt.hands)
    hands = draws.shown(wanted, dealt, (talks.contenders * 2)[: len(wanted.hands)], turn=0)
    step = _judge(talks, [draws.successes(cards) for cards in dealt.hands])
    return replace(step, entries=(*hands, *step.entries))


def drawn_by_the_app(red: Boxer, blue: Boxer, chance: Chance) -> tuple[Entry, ...]:
    """The log of a whole negotiation."""
    step = begin(red, blue)
    entries = step.entries
    while wanted := need(step.state):
        step = answer(step.state, Cards(deal(wanted.sizes, chance)))
        entries += step.entries
    return entries


def latest(entries: Sequence[Entry]) -> str:
    """Where the negotiation in a fight's log stands, if there has been one."""
    events = (entry for entry in reversed(entries) if isinstance(entry, Event))
    return next((event.text for event in events if event.code == NEGOTIATION), "")


def _judge(talks: Negotiation, counts: list[int]) -> Step[Negotiation]:
    if len(talks.contenders) > 1:
        first, second = counts
        if first == second:
            return Step(talks, (_event("Rep against Rep is tied, and is drawn again."),))
        ahead = talks.contenders[second > first]
        text = f"{ahead.name} wins on Rep, with {draws.successes_words(max(counts))} to set against Pain."
        return Step(Negotiation((ahead,), max(counts)), (_event(text),))
    rep, pain = counts if talks.standing is None else (talks.standing, *counts)
    if rep > pain:
        return _settle(talks.contenders[0], f"Rep beats Pain, {rep} to {pain}.")
    return _settle(None, f"Pain beats Rep, {pain} to {rep}." if pain > rep else f"Pain ties Rep at {rep}.")


def _settle(picker: Boxer | None, why: str) -> Step[Negotiation]:
    talks = Negotiation((picker,) if picker else (), settled=True)
    return Step(talks, (_event(f"{why} {talks.verdict}", Tone.NOTABLE),))


def _hand(who: str, boxer: Boxer, stat: Stat) -> Hand:
    return draws.hand(who, stat.value, (Part(f"{boxer.name}’s {stat}", boxer.rating(stat)),))


def _event(text: str, tone: Tone = Tone.PLAIN) -> Entry:
    return Event(0, text, text, NEGOTIATION, tone=tone)
