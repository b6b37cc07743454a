"""Reading one clause of a line for who acts in it and who is acted on."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.reading.mentions import Group, Lexicon, Named, Skeleton
from gm_companion.rules.wrestling.reading.vocabulary import (
    ASIDE,
    BODY_PART,
    COUNTERS,
    ESCAPES,
    GIVES,
    HOLD_OR_BLOW,
    PARTICIPLE,
    SUFFERING,
    TAKES,
    THWARTED,
    TRIES,
    any_of,
)

_MOVE = rf"(?:#\d+(?:ed)?|\b{HOLD_OR_BLOW})"
_PERSON = r"@(\d+)\b(?!'s)"
_LINK = r"(?:a|an|the|some|from|under|off|for|by|of|at|in|into|to|on|with|through|over|against|@\d+(?:'s)?)\b"

_PAUSE = re.compile(
    r"(?:^| )(?:,|then|but|and|before|after|until|while|as|when|where|so|only (?:to|for)|followed by|"
    rf"(?=who |which )|to(?= {any_of('sell take eat get be')}))(?= |$)"
)
_JOINT_SUBJECT = re.compile(r"(^|, |then )(@\d+) and (@\d+)(?= )")
_ASIDES = re.compile(rf"(?:(?!{TAKES}){ASIDE} ?)*")
_LETS = re.compile(
    rf"{any_of('let allow have make watch open-with start-with end-with')} (?=@\d+ (?!a |an |the ))"
)
_SUBJECT = re.compile(rf"(?P<before>[^@#]*?){_PERSON}(?: with_ @(?P<partner>\d+))? ?")
_PASSIVE = re.compile(
    rf"(?:(?:is|are|am|was|be|been|being|gets?|got|getting|ends? up) (?:(?!{_LINK})\w+ |"
    rf"@\d+(?:'s \w+)? ){{0,2}}?)(?={PARTICIPLE})(?!fired|pumped|hyped|psyched|cheered|booed|disqualified)|"
    rf"(?={PARTICIPLE}(?: {_LINK}| out| down| around| back|$))(?!(?:hit|beat|put|cut)(?! (?:off |down )?by))"
)
_THWARTED = re.compile(rf"(?P<what>.*?) ?\b(?:(?:is|gets?|got|being) (?:\w+ly )?)?{THWARTED}(?P<rest>.*)")
_ANSWER = re.compile(r"\b(?:into|with)\b")
_SOURCE = re.compile(
    rf"\b(?:by|from|courtesy of) {_PERSON}|@(\d+)'s (?:(?!{_LINK})\w+ ){{0,2}}?(?!{BODY_PART}){_MOVE}"
)
_HARMLESS = re.compile(
    r"(?:(?:\d+|one|two|three|count|near ?fall|for|the|a|win|finish|end|opening|opener|middle|mid|match|"
    r"around|about|near|towards?|in|at|on|spot|minute|early|late|big|huge|pop|done|boom|it|is|over|again|x\d|"
    r"no)\b ?)*|(?:the )?(?:crowd|fans) [^@]*"
)
_GIVES, _TAKES, _TRIES = re.compile(GIVES), re.compile(TAKES), re.compile(TRIES)
_COUNTERS = re.compile(rf"{COUNTERS}(?! {_MOVE}$| {_MOVE} (?!into|with)| on\b| heel| face)")
_ESCAPES, _A_MOVE = re.compile(ESCAPES), re.compile(_MOVE)
_TAKES_APART = re.compile(
    rf"(?:tak\w+|took|kicks? out) @\d+(?: (?!on\b)|'s {BODY_PART})|runs? in\b|(?:submit|tap)s? {_PERSON}"
)
_FRAGMENT = re.compile(rf"(?:(?:a|an|the|some|@\d+'s) )?(?:(?:(?!{_LINK})\w+ ){{0,4}}?(?:of )?){_MOVE}")
_ORIGIN = re.compile(rf"(?: (?:in|into|to|on|off) the \w+)? (?:by|from|courtesy of) {_PERSON}")
_HAS_A_STRANGER = re.compile(
    rf"\w (?={_MOVE})\w+[^s]s (?!(?:in|into|to|on|for|from|by|at|off)\b)|\b(?:is|are|"
    rf"gets?) (?:\w+ )?{PARTICIPLE}"
)
"""This finds a verb whose subject is no known name, as in “the big man slams her”."""
_IS_TAKEN = re.compile(rf"{_MOVE}|{SUFFERING}|bump")
_HITS_BACK = re.compile(rf"\bat @|\bcomeback|\bwith (?:\w+ ){{0,2}}{_MOVE}")
_SUFFERS = re.compile(
    r"(?:hit|land|crash)\w* (?:hard|badly|(?:on |into )?the (?:mat|canvas|floor|deck|post|turnbuckle|"
    r"steps)\b)|"
    rf"(?:wear|catch|cop)\w* an? |(?:charg|rush|jump|leap|fl|div)\w* (?:\w+ )?into (?:an? (?:\w+ )?{_MOVE}|"
    r"@\d+'s)"
)
"""This finds a verb of attack that is used of the one who comes off worse, as in “hit the mat”."""
_MAY_TURN_ROUND = re.compile(
    rf"^{any_of('give feed help ask tell set build carry')} @|^put\w* (?:@\S+ )?(?:\w+ )?over(?! the top)|"
    rf"\b(?:from|under) (?:a|an|the) (?:\w+ )?{_MOVE}|\b(?:by|with|on) (?:{TAKES}|getting|being)|"
    rf". {any_of('counter reversal escape dodge miss whiff fail attempt tease meet')}"
)
"""This finds words that may give a move to the other wrestler, or say that it does not land."""
_PLAIN_TAIL = re.compile(
    rf"(?: {_MOVE})?(?: (?:in|into|to|on|onto|off|for|at|through|from|by|courtesy of) .*)?"
)


class Voice(Enum):
    GIVES = auto()
    TAKES = auto()
    COUNTERS = auto()
    ESCAPES = auto()
    TRIES = auto()
    NAMES_A_MOVE = auto()
    UNKNOWN = auto()


class Act(Value):
    """What one clause says. A group that it leaves open is empty."""

    voice: Voice
    givers: Group = ()
    takers: Group = ()
    words: str = ""
    """The part of the skeleton that describes what is done, without any move that is countered."""
    is_sure: bool = True
    is_assumed: bool = False
    """Whether the clause has no subject, and so was taken to be about its writer."""
    partners: Group = ()


class Clauses:
    """A reader of one line's clauses, which carries each subject on to the next."""

    def __init__(self, line: Skeleton, lexicon: Lexicon, writers: Group) -> None:
        self._line, self._lexicon, self._writers = line, lexicon, writers
        self._subject: Group = ()
        self._last: Act | None = None

    def acts(self) -> Iterator[Act]:
        words = _JOINT_SUBJECT.sub(r"\1\2 with_ \3", self._line.words)
        clauses = [clause for each in _PAUSE.split(words) if not _HARMLESS.fullmatch(clause := each.strip())]
        if len(clauses) > 1 and re.fullmatch(r"@\d+", clauses[0]):
            clauses[:2] = [f"{clauses[0]} {clauses[1]}"]
        for clause in clauses:
            self._last = self._act(clause)
            yield self._last

    def _act(self, clause: str) -> Act:
        clause = _without_asides(clause)
        if lets := _LETS.match(clause):
            clause = clause[lets.end() :]
        found = _SUBJECT.match(clause)
        if found and _is_subject(found, clause):
            return self._with_subject(found, _without_asides(clause[found.end() :]))
        if clause.startswith("who ") and self._last and self._last.takers:
            self._subject = self._last.takers
            return self._predicate(self._subject, _without_asides(clause[4:]))
        if (thwarted := _THWARTED.fullmatch(clause)) and not re.match(r"(?:get\w*|be|being)\b", clause):
            return self._thwarted(thwarted["what"], thwarted["rest"])
        return self._without_subject(clause)

    def _with_subject(self, found: re.Match[str], rest: str) -> Act:
        subject, is_sure = self._line.people[int(found[2])].people, True
        if not subject:
            # “He” is whoever the clause's object is not. Failing that, it is likeliest to be the opponent.
            others = self._objects(rest)
            subject, is_sure = self._lexicon.opponents(others or self._writers or self._subject), bool(others)
        self._subject = subject
        act = self._predicate(subject, rest)
        joint = self._line.people[int(found["partner"])].people if found["partner"] else ()
        if joint and act.givers == subject:
            opponents = self._lexicon.opponents
            are_rivals = joint[0] in opponents(subject) and subject[0] in opponents(joint)
            act = (
                replace(act, takers=joint) if are_rivals and not act.takers else replace(act, partners=joint)
            )
        return replace(act, is_sure=act.is_sure and is_sure)

    def _without_subject(self, clause: str) -> Act:
        """Read an order such as “Sell the powerbomb”, a move's bare name, or a clause that carries on."""
        is_third_person = re.match(r"is\b|\w+(?:[^s]s|sses)\b", clause) is not None
        if self._subject and self._subject != self._writers:
            # “Osric slams us and poses” goes on about Osric, and “Osric slams us, kick out” does not.
            if is_third_person:
                return self._predicate(self._subject, clause)
            if not self._writers:
                return replace(self._predicate(self._subject, clause), is_sure=False)
        act = self._predicate(self._writers, clause)
        if act.voice in (Voice.TAKES, Voice.COUNTERS, Voice.ESCAPES):
            return replace(
                act, is_assumed=True, is_sure=act.is_sure and (bool(self._subject) or not is_third_person)
            )
        if anothers := self._someone_elses(act, clause):
            return anothers
        if act.voice is Voice.NAMES_A_MOVE and any(
            move.owners or move.kind for move in self._line.moves_in(clause)
        ):
            return replace(act, voice=Voice.GIVES)
        is_doubtful = (
            (not act.takers and re.search(SUFFERING, clause))
            or _HAS_A_STRANGER.search(clause)
            or (is_third_person and not self._subject and act.voice is not Voice.NAMES_A_MOVE)
            or (act.voice is Voice.NAMES_A_MOVE and self._last and self._is_against_writer(self._last))
        )
        return replace(act, is_assumed=True, is_sure=act.is_sure and not is_doubtful)

    def _someone_elses(self, act: Act, clause: str) -> Act | None:
        """Read a clause with no subject whose move comes from another wrestler, or lands on the writer."""
        head = _FRAGMENT.match(clause)
        is_plain = not _HAS_A_STRANGER.search(clause) and not _MAY_TURN_ROUND.search(clause)
        is_plain &= bool(head and _PLAIN_TAIL.fullmatch(clause, head.end()))
        if source := self._source(clause):
            is_plain &= bool(head and (clause.startswith("@") or _ORIGIN.match(clause, head.end())))
            is_plain |= source == self._writers and act.is_sure
            return Act(act.voice, source, self._objects(clause, source), clause, is_plain)
        if owners := self._owners(clause, self._writers):
            is_plain &= bool(head and self._owners(head[0], self._writers))
            return Act(act.voice, owners, self._objects(clause, owners), clause, is_plain)
        if (objects := self._objects(clause)) and set(objects) <= set(self._writers):
            is_aimed = re.search(rf"(?:{_MOVE}|\bon|\bto|^\w+s) {_PERSON}", clause)
            return Act(act.voice, (), objects, clause, bool(is_aimed) and act.voice is not Voice.UNKNOWN)
        return None

    def _predicate(self, subject: Group, words: str) -> Act:
        """Read what the subject does, or has done to him."""
        others = self._objects(words, subject)
        gives, takes = _TAKES_APART.match(words) or _GIVES.match(words), _TAKES.match(words)
        if passive := _PASSIVE.match(words):
            if re.match(THWARTED, words[passive.end() :]):
                return Act(Voice.COUNTERS, others, subject, _answer(words))
            return Act(Voice.TAKES, others, subject, words[passive.end() :])
        if takes and not (gives and gives.end() > takes.end()):
            rest = words[takes.end() :].strip()
            # “Take” has many senses. Only a blow or a beating makes it certain.
            is_plain = not re.match(r"tak|took|los|run|walk", words) or _IS_TAKEN.search(rest)
            is_sure = bool(is_plain) and not _HITS_BACK.search(rest)
            return Act(Voice.TAKES, self._source(rest, subject) or others, subject, rest, is_sure)
        answer, countered = _answer(words), others or self._owners(words, subject)
        if _ESCAPES.match(words):
            return Act(Voice.COUNTERS if answer else Voice.ESCAPES, subject, countered, answer)
        if (counters := _COUNTERS.match(words)) and (answer or not re.match("turn|stop|catch", words)):
            return Act(Voice.COUNTERS, subject, countered, answer or counters[0])
        if _TRIES.match(words):
            return Act(Voice.TRIES, subject, others, words)
        return self._offence(subject, others, words, has_a_verb=gives is not None)

    def _offence(self, subject: Group, others: Group, words: str, *, has_a_verb: bool) -> Act:
        """Read words that have no verb of taking or countering."""
        if _SUFFERS.match(words):
            return Act(Voice.TAKES, others, subject, words, is_sure=False)
        is_on_himself = any(named.people == subject for named in self._line.people_in(words, _PERSON))
        is_sure = not (is_on_himself or self._source(words, subject) or _MAY_TURN_ROUND.search(words))
        if has_a_verb:
            return Act(Voice.GIVES, subject, others, words, is_sure)
        if _FRAGMENT.match(words):
            return Act(
                Voice.GIVES if re.search(_PERSON, words) else Voice.NAMES_A_MOVE,
                subject,
                others,
                words,
                is_sure,
            )
        # Any verb will do between two wrestlers, as in “Osric ragdolls Nell”.
        if re.match(rf"\w+ {_PERSON}(?!.*\b(?:to|into) .*{_MOVE})", words):
            return Act(Voice.GIVES, subject, others, words, is_sure)
        if re.search(rf"\b(?:from|under|off|for|in|of) (?:a|an|the) (?:\w+ )?{_MOVE}", words):
            return Act(Voice.TAKES, others, subject, words, is_sure=False)
        return Act(Voice.UNKNOWN, subject, others, words, is_sure=False)

    def _thwarted(self, what: str, rest: str) -> Act:
        """Read a clause whose subject is a move that fails, as in “Osric's powerbomb is reversed”."""
        owned = (named.people for named in self._line.people_in(what))
        loser = next(owned, ()) or self._owners(what, ())
        if not loser and not _A_MOVE.search(what) and self._last:
            loser = self._last.givers
        winner = self._source(rest, loser) or self._owners(_answer(rest), loser)
        is_sure = bool(loser or winner) and not (self._last and self._last.voice is Voice.NAMES_A_MOVE)
        return Act(Voice.COUNTERS, winner or (() if loser else self._writers), loser, _answer(rest), is_sure)

    def _objects(self, words: str, subject: Group = ()) -> Group:
        """Return the first people, other than the subject, whom the words name whole or by a limb."""
        named = self._line.people_in(words, rf"@(\d+)\b(?:(?!'s)|'s (?:\w+ )?{BODY_PART})")
        return _first_but(named, subject)

    def _source(self, words: str, subject: Group = ()) -> Group:
        """Return the people, other than the subject, whom the words say that a move comes from."""
        named = [self._line.people[int(found[1] or found[2])] for found in _SOURCE.finditer(words)]
        if any(not each.people for each in named) and self._writers and subject in ((), self._writers):
            named.append(Named(self._lexicon.opponents(self._writers)))
        return _first_but(named, subject)

    def _owners(self, words: str, subject: Group) -> Group:
        return _first_but([Named(move.owners) for move in self._line.moves_in(words)], subject)

    def _is_against_writer(self, act: Act) -> bool:
        return bool(
            set(act.takers) & set(self._writers) or (act.givers and not set(act.givers) & set(self._writers))
        )


def _is_subject(found: re.Match[str], clause: str) -> bool:
    """Say whether the first person in a clause is its subject, as in “Out of nowhere Osric strikes”."""
    before, after = found["before"].strip(), clause[found.end() :]
    if not before:
        return True
    has_a_verb = any(verbs.match(before) for verbs in (_GIVES, _TAKES, _COUNTERS, _ESCAPES, _TRIES))
    is_governed = re.search(rf"(?:\b{_LINK}|{_MOVE})$", before)
    return not has_a_verb and not is_governed and re.match(r"(?!across|towards)\w+s\b|#", after) is not None


def _first_but(named: list[Named], subject: Group) -> Group:
    return next((each.people for each in named if each.people and not set(each.people) & set(subject)), ())


def _answer(words: str) -> str:
    """Return the move that a counter ends in."""
    return _ANSWER.split(words, maxsplit=1)[1].strip() if _ANSWER.search(words) else ""


def _without_asides(words: str) -> str:
    asides = _ASIDES.match(words)
    return words[asides.end() :] if asides else words
