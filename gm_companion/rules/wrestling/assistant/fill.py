"""Writing spots for a match's empty minutes."""

from collections.abc import Collection, Iterable, Iterator

from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant import phrases
from gm_companion.rules.wrestling.assistant.agenda import agenda
from gm_companion.rules.wrestling.assistant.cues import Cue, CueReader
from gm_companion.rules.wrestling.assistant.fitting import Fitting, move_for, suits_a_double_team
from gm_companion.rules.wrestling.assistant.lines import Wording, endings
from gm_companion.rules.wrestling.assistant.phrases import Phrases
from gm_companion.rules.wrestling.assistant.repertoire import Candidate, Repertoire
from gm_companion.rules.wrestling.assistant.request import NO_PRECEDENTS, Precedents, Style, empty_minutes
from gm_companion.rules.wrestling.assistant.story import Story
from gm_companion.rules.wrestling.assistant.taste import Taste
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MatchPlan, Spot, type_of
from gm_companion.rules.wrestling.reading.deeds import Deed


def fill(
    match: Match,
    library: Library,
    style: Style,
    chance: Chance,
    again: Collection[int] = (),
    precedents: Precedents = NO_PRECEDENTS,
) -> MatchPlan:
    """The plan with a spot in every empty minute that is still to come. No other minute changes.

    The spots at the positions in `again` are written afresh too, with other moves where those are as good.
    """
    old = match.plan.timeline
    blanked = tuple(None if index in again else spot for index, spot in enumerate(old))
    match = replace(match, booking=replace(match.booking, plan=replace(match.plan, spots=blanked)))
    if not match.plan.in_the_ring:
        raise Illegal("Choose who is wrestling first.")
    if not empty_minutes(match):
        raise Illegal("There are no empty minutes to fill. Make the match longer, or clear a spot.")
    turned_down = filter(None, (old[index] for index in again))
    return replace(match.plan, spots=_Booker(match, library, style, chance, precedents).write(turned_down))


class _Booker:
    def __init__(
        self, match: Match, library: Library, style: Style, chance: Chance, precedents: Precedents
    ) -> None:
        self._match = match
        self._spots = list(match.plan.timeline)
        reader = CueReader(match.booking, (*library, *type_of(match.booking).moves))
        self._cues = agenda(match, reader, chance)
        self._bans = [ban for note in match.plan.notes if (ban := reader.ban(note))]
        self._story = Story(match, self._spots, self._cues, self._bans, chance)
        self._repertoire, self._fitting = Repertoire(match, library), Fitting(match)
        self._taste = Taste(match, style, self._repertoire, chance, precedents.openings)
        self._wording = Wording(
            match.booking, (*precedents.texts, *(spot.text for spot in self._spots if spot)), chance
        )

    def write(self, turned_down: Iterable[Spot]) -> tuple[Spot | None, ...]:
        self._taste.tire_of(turned_down)
        empty, last, cues = empty_minutes(self._match), len(self._spots) - 1, self._cues
        # What the brief demands of someone is written first, so that the rest can work round it.
        demanded = [index for index, cue in cues.items() if cue.notes or cue.performer or index == last]
        demanded.sort(key=lambda index: (not cues[index].move, index != last))
        written = {}
        for index in dict.fromkeys((*demanded, *empty)):
            written[index] = self._choose(index, cues.get(index, Cue()))
            self._spots[index] = written[index][1]
        for index in empty:
            move, spot = written[index]
            self._spots[index] = replace(spot, text=self._text(index, move, spot, cues.get(index, Cue())))
        return tuple(self._spots)

    def _choose(self, index: int, cue: Cue) -> tuple[Candidate, Spot]:
        story = self._story
        performer = (
            cue.performer or (cue.receiver and story.attacker(cue.receiver, index)) or story.performer(index)
        )
        opponent = cue.receiver if cue.receiver != performer else NOBODY
        if not opponent and cue.deed is Deed.BETRAYS:
            opponent = story.partner(performer, index)
        opponent = opponent or story.opponent(performer, index)
        partner = cue.partner or story.partner(performer, index)
        partner = NOBODY if partner in (performer, opponent) or not opponent else partner
        is_demanded = bool(cue.partner) or cue.deed is Deed.DOUBLE_TEAMS
        options = self._options(index, cue, performer, opponent)
        if partner and (is_demanded or (cue == Cue() and story.is_due_a_double_team(performer, index))):
            together = list(filter(suits_a_double_team, options))
            options, partner = together or options, partner if together or is_demanded else NOBODY
        else:
            partner = NOBODY
        move = self._taste.choose(options, performer, opponent, index)
        spot = move.spot(performer, opponent)
        return move, replace(
            spot,
            partner=partner,
            eliminates=cue.eliminates,
            beats=cue.notes,
            stunt=self._taste.stunt_of(move),
        )

    def _options(self, index: int, cue: Cue, performer: PersonId, opponent: PersonId) -> list[Candidate]:
        fitting, is_last = self._fitting, index == len(self._spots) - 1
        if cue.move:
            return [self._repertoire.named(cue.move, performer)]
        if move := move_for(cue):
            return [self._repertoire.in_an_offered_skill(move, performer)]
        moves = fitting.possible(
            self._repertoire.of(performer), has_a_partner=bool(self._story.partner(performer, index))
        )
        moves = [
            move
            for move in moves
            if not any(ban.forbids(move, performer, is_the_finish=is_last) for ban in self._bans)
        ] or moves
        moves = self._taste.allowed(moves, performer, index)
        if not opponent:
            moves = [move for move in moves if move.solo or move.own] or moves
        elif not is_last and (cue.receiver or cue.deed or self._story.is_pressed(index)):
            moves = [move for move in moves if not move.solo] or moves
        if is_last:
            return [
                self._repertoire.within_reach(move, performer) for move in fitting.finishing(moves, performer)
            ]
        return (
            fitting.eliminating(moves) if cue.eliminates else fitting.in_phase(moves, self._phase(index, cue))
        )

    def _phase(self, index: int, cue: Cue) -> Phase:
        """Return the phase whose moves and words a minute has. A note's near fall may come early."""
        return (cue.deed and cue.deed.phase) or self._story.phases[index]

    def _text(self, index: int, move: Candidate, spot: Spot, cue: Cue) -> str:
        if cue.text:
            return cue.text
        name = move.name
        if cue.deed is Deed.TARGETS and cue.detail not in name.casefold():
            name = f"{name} {'to' if cue.move else 'on'} the {cue.detail}"
        if index == len(self._spots) - 1 and spot.receiver:
            return self._wording.text(name, spot, endings(self._match.booking, spot), in_order=True)
        return self._wording.text(name, spot, self._phrases(index, spot, cue))

    def _phrases(self, index: int, spot: Spot, cue: Cue) -> Iterator[Phrases]:
        """Yield the phrases that suit a spot, the most apt first."""
        story, phase = self._story, self._phase(index, cue)
        is_hero = story.is_hero(spot.performer)
        if cue.deed in phrases.DEEDS and (spot.receiver or cue.deed is Deed.REFUSES_THE_TAG):
            yield phrases.DEEDS[cue.deed]
        elif not spot.receiver:
            yield phrases.SOLOS[phase]
        elif spot.eliminates:
            yield phrases.ELIMINATIONS
        elif cue.deed is Deed.HOT_TAG:
            yield phrases.HOT_TAGS
        elif spot.partner:
            yield phrases.DOUBLE_TEAMS
        else:
            if not cue.notes:
                if (
                    self._fitting.has_pins
                    and story.tags_in(spot.performer, index)
                    and phase is not Phase.NEAR_FALL
                ):
                    yield phrases.HOT_TAGS if phase is Phase.COMEBACK and is_hero else phrases.TAGS
                if spot.receiver_skill:
                    yield phrases.EXCHANGES
                if phase in phrases.ANSWERS and is_hero == (phase is Phase.CONTROL):
                    yield phrases.ANSWERS[phase]
                    return
                if phase in phrases.OPENERS and story.phases.index(phase) == index:
                    yield phrases.OPENERS[phase]
            yield phrases.ATTACKS[phase]
