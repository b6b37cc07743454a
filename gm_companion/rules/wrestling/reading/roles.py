"""Who gives and who takes in a line of text, and whether its words settle that."""

import re

from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.library import Library, LibraryMove
from gm_companion.rules.wrestling.plan import MatchBooking
from gm_companion.rules.wrestling.reading.clauses import Act, Clauses, Voice
from gm_companion.rules.wrestling.reading.mentions import Group, Lexicon, NamedMove, Skeleton
from gm_companion.rules.wrestling.reading.vocabulary import HEDGE, HOLD_OR_BLOW, NEGATION
from gm_companion.rules.wrestling.wrestler import Move

UNSETTLED = "The words do not settle who gives it and who takes it."
_BOTH_ACT = "Both sides act in this line, and a spot has one performer."
_ONLY_TRIED = "The move may be only an attempt."
_AN_ESCAPE = "An escape could be either wrestler’s spot."
_NEGATED = "It may say what not to do."
_HEDGED = "It leaves a choice open."
_OFFENCE = (Voice.GIVES, Voice.NAMES_A_MOVE)
_OFFENSIVE = rf"#|\b{HOLD_OR_BLOW}"


class Roles(Value):
    """What a line says. A group that it leaves open is empty, and one with several people is any of them."""

    givers: Group = ()
    takers: Group = ()
    partners: Group = ()
    move: Move | None = None
    """The giver's own move, if that is what is done."""
    stock: LibraryMove | None = None
    words: str = ""
    """The words for what is done, without the people or any move that is countered."""
    voice: Voice = Voice.UNKNOWN
    is_assumed: bool = False
    """Whether the line has no subject, and so was taken to be about its writer."""
    is_negated: bool = False
    doubt: str = ""


class RoleReader:
    """A reader of lines about one match.

    `writers` are the wrestlers from whose side the lines are written. A booker's note has none.
    """

    def __init__(self, booking: MatchBooking, library: Library, writers: Group = ()) -> None:
        self._booking, self._writers = booking, writers
        self._library = {move.name.casefold(): move for move in library}
        self._lexicon = Lexicon(booking, library, writers)

    def opponents(self, group: Group) -> Group:
        return self._lexicon.opponents(group)

    def people_in(self, text: str) -> Group:
        """Return everyone whom the text names, in its order."""
        named = self._lexicon.skeleton(text).people
        return tuple(dict.fromkeys(person for each in named for person in each.people))

    def names_a_move(self, text: str) -> bool:
        return re.search(_OFFENSIVE, self._lexicon.skeleton(text).words) is not None

    def read(self, text: str) -> Roles:
        line = self._lexicon.skeleton(text)
        is_negated = re.search(NEGATION, line.words) is not None
        is_hedged = re.search(HEDGE, line.words) is not None or "?" in text
        # “Osric never hits it” is about the same people as “Osric hits it”.
        affirmed = re.sub(r"\b(?:(?:do|does) not|not|never|dont|doesnt|wont|cant|cannot) ", "", line.words)
        acts = list(Clauses(replace(line, words=affirmed), self._lexicon, self._writers).acts())
        acts = acts or [Act(Voice.UNKNOWN, self._writers, words=line.words, is_sure=False, is_assumed=True)]
        main, doubt = self._main(acts, line)
        agreeing = [act for act in acts if self._agree(act, main)]
        givers = main.givers or next((act.givers for act in agreeing if act.givers), ())
        takers = main.takers or next((act.takers for act in agreeing if act.takers), ())
        done = [
            act
            for act in acts
            if act is not main
            and act.voice is not Voice.TRIES
            and (act in agreeing or act.voice is Voice.NAMES_A_MOVE)
        ]
        words = " , ".join(act.words for act in (main, *done))
        roles = Roles(
            givers,
            tuple(person for person in takers if person not in givers),
            main.partners,
            words=line.spelled_out(words),
            voice=main.voice,
            is_assumed=all(act.is_assumed for act in acts),
            is_negated=is_negated,
            doubt=_NEGATED if is_negated else doubt or _HEDGED * is_hedged or self._misspelling(line),
        )
        return self._with_move(roles, line.moves_in(words))

    def _main(self, acts: list[Act], line: Skeleton) -> tuple[Act, str]:
        """Choose the clause that the spot is about, and say what is in doubt."""
        turns = [at for at, act in enumerate(acts) if act.voice in (Voice.COUNTERS, Voice.ESCAPES)]
        if turns and all(act.voice is Voice.TRIES for act in acts[: turns[-1]]):
            acts = acts[turns[-1] :]

        def weight(act: Act) -> tuple[bool, ...]:
            has_own_move = any(move.owners or move.kind for move in line.moves_in(act.words))
            is_done = act.voice not in (Voice.UNKNOWN, Voice.TRIES, Voice.ESCAPES)
            return is_done, has_own_move, act.voice is not Voice.NAMES_A_MOVE, act.is_sure

        main = max(reversed(acts), key=weight)
        if not all(self._agree(act, main) for act in acts):
            return main, UNSETTLED if any(act.voice is Voice.NAMES_A_MOVE for act in acts) else _BOTH_ACT
        if main.voice in (Voice.TRIES, Voice.ESCAPES):
            return main, _ONLY_TRIED if main.voice is Voice.TRIES else _AN_ESCAPE
        if any(re.match("miss|whiff|fail|botch", act.words) for act in acts):
            return main, _ONLY_TRIED
        return main, "" if self._is_settled(main, acts) else UNSETTLED

    def _is_settled(self, main: Act, acts: list[Act]) -> bool:
        """Say whether clauses that agree can be trusted to."""
        if acts[0].voice is Voice.NAMES_A_MOVE and acts[0].is_assumed:
            # A move's bare name is the writer's only if all that follows is more of his offence.
            return all(
                act.is_sure and act.voice in _OFFENCE and re.search(_OFFENSIVE, act.words) for act in acts
            )
        if main.is_assumed and main.voice is not Voice.TAKES:
            return all(act.is_sure for act in acts)
        return main.is_sure and all(act.is_sure for act in acts if act.voice is Voice.NAMES_A_MOVE)

    def _misspelling(self, line: Skeleton) -> str:
        slip = self._lexicon.near_miss(line)
        return slip and f"“{slip.capitalize()}” may be a misspelt name."

    def _agree(self, one: Act, other: Act) -> bool:
        first, second = (act.givers or self.opponents(act.takers) for act in (one, other))
        return one is other or bool(set(first) & set(second))

    def _with_move(self, roles: Roles, named: list[NamedMove]) -> Roles:
        """Add the move that is done. One that is on a single sheet also says who does it."""
        stock = next(
            (self._library[key] for move in named if (key := move.name.casefold()) in self._library), None
        )
        roles, possible = replace(roles, stock=stock), roles.givers or self.opponents(roles.takers)
        owned = [(person, own) for move in named for person in possible if (own := self._own(person, move))]
        if owned:
            _, move = max(owned, key=lambda pair: pair[1].multiplier)
            owners = tuple(dict.fromkeys(owner for owner, own in owned if own.name == move.name))
            is_generic = not any(each.name for each in named) and len(owned) > 1
            return roles if is_generic else replace(roles, givers=owners, move=move)
        # A move that is also in the library is anyone's to use.
        if borrowed := next(
            (
                move
                for move in named
                if move.owners and not (stock and stock.name.casefold() == move.name.casefold())
            ),
            None,
        ):
            owner = self._booking.person(borrowed.owners[0])
            return replace(roles, doubt=f"That move is {owner.name}’s.")
        return roles

    def _own(self, person: PersonId, named: NamedMove) -> Move | None:
        wrestler = self._booking.person(person)
        of_the_kind = [move for move in wrestler.moves if move.kind is named.kind]
        return of_the_kind[0] if len(of_the_kind) == 1 else wrestler.move_called(named.name)
