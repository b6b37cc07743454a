"""The stock phrases of a written spot. `{a}` is the performer, `{b}` the opponent and `{c}` the partner."""

from gm_companion.rules.wrestling.finishes import Ending
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.reading.deeds import Deed

Phrases = tuple[str, ...]


def _phrases(text: str) -> Phrases:
    return tuple(filter(None, (" ".join(phrase.split()) for phrase in text.split(";"))))


ATTACKS = {
    Phase.OPENING: _phrases(
        """
        {a} gets the better of {b}; {a} tests {b}; an early edge for {a}; {a} catches {b} off guard;
        {a} sets the pace; {a} is quicker off the mark; {b} is given something to think about;
        {a} lays down a marker; {a} has done the homework on {b}; {a} wastes no time;
        {b} is slow to settle; {a} finds the range; {a} serves notice; {b} did not see that coming;
        {a} wins the early exchange; {a} keeps {b} honest; {a} probes for a weakness;
        {b} has to think again; {a} looks sharp tonight; {a} steals a march on {b};
        {a} is half a step ahead; {b} backs off to regroup; {a} claims the centre of the ring;
        {a} makes a point
        """
    ),
    Phase.CONTROL: _phrases(
        """
        {a} is in control; {a} wears {b} down; {a} gives {b} no room; {b} is in trouble;
        {a} keeps the pressure on; {a} punishes {b}; {a} slows it to a crawl; {b} cannot get going;
        {a} picks {b} apart; {a} is enjoying this; {b} is running on empty; {a} tightens the screw;
        {a} grinds away at {b}; {b} has no answer; {a} dictates every step; {a} makes {b} pay;
        {b} gasps for air; {a} shows no mercy; it is all {a} now; {a} toys with {b};
        {b} is a long way from safety; {a} piles it on; {a} stays on top of {b};
        the front row winces for {b}; {a} goes about it methodically; {b} can barely stand;
        {a} saps what {b} has left; {a} will not let up
        """
    ),
    Phase.COMEBACK: _phrases(
        """
        {a} hits back hard; {a} has {b} reeling; {a} finds a second wind; {a} is on a roll;
        {b} cannot stop {a}; {a} digs deep; {a} gives some of it back; {b} is suddenly in retreat;
        {a} catches fire; the building rises with {a}; {a} has had enough; {b} begs off in vain;
        {a} picks up speed; {a} is everywhere at once; {b} is rocked; {a} throws off the pain;
        {a} storms into it; {b} looks for a way out; {a} smells a chance; {a} repays {b} with interest
        """
    ),
    Phase.NEAR_FALL: _phrases(
        """
        {a} so nearly has it; {b} barely survives; {a} is a heartbeat from winning;
        somehow {b} stays in it; {a} cannot put {b} away; {b} hangs on by a thread;
        {a} thought that was it; {b} refuses to lose; {a} comes within an inch;
        {b} escapes at the last instant; the crowd was sure that {a} had won; {b} lives to fight on;
        {a} is denied again; it is still not enough for {a}; {b} finds something from nowhere;
        {a} can taste the win; that was too close for {b}; {a} all but ends it; {b} is saved by instinct;
        {a} stares at the referee; {b} will not stay beaten; {a} needs just one more
        """
    ),
}
OPENERS = {
    Phase.CONTROL: _phrases(
        """
        {a} takes over; {a} seizes the advantage; it all goes wrong for {b}; {a} stops {b} cold;
        one mistake lets {a} in; {a} takes charge; the match swings to {a}; {a} gets a grip on the match
        """
    ),
    Phase.COMEBACK: _phrases(
        """
        {a} turns the tide; {a} finds an opening at last; {b} gets careless; {a} buys some time;
        here comes {a}; {a} breaks the spell; the momentum shifts to {a}; {a} is back in it
        """
    ),
}
"""The words that open the first minute of each phase."""
ANSWERS = {
    Phase.CONTROL: _phrases(
        """
        a glimmer of hope for {a}; {a} is not done yet; {a} shows signs of life; {a} gets one in;
        a flash of defiance from {a}; {a} earns a moment’s rest
        """
    ),
    Phase.COMEBACK: _phrases(
        """
        {a} cuts {b} off; {a} stops the rally for a moment; {a} quiets the crowd; {a} spoils the party;
        {b} runs into trouble; {a} stems the flow
        """
    ),
}
"""The words for a spot against the run of play, by phase."""
EXCHANGES = _phrases(
    """
        {a} and {b} are evenly matched; neither {a} nor {b} gives an inch; {a} just edges {b};
        {b} matches {a} move for move; honours are even; {a} and {b} go back and forth;
        there is nothing between them; {a} has the last word; {b} gives as good as {a};
        {a} and {b} reach a stalemate
        """
)
SOLOS = {
    Phase.OPENING: _phrases(
        """
        {a} is in no hurry; {a} makes an impression; {a} soaks it in; {a} sets the mood;
        {a} lets the moment build
        """
    ),
    Phase.CONTROL: _phrases(
        """
        {a} takes a moment; all eyes are on {a}; {a} milks it; {a} has time to spare; {a} is very pleased;
        {a} makes everyone wait
        """
    ),
    Phase.COMEBACK: _phrases(
        """
        {a} comes alive; {a} draws on the crowd; the noise grows for {a}; {a} is far from finished;
        {a} has them on their feet
        """
    ),
    Phase.NEAR_FALL: _phrases(
        """
        {a} wonders what it will take; {a} is running out of ideas; {a} cannot believe it;
        doubt creeps up on {a}; {a} gathers for one last push
        """
    ),
    Phase.FINISH: _phrases(
        """
        {a} brings it to a close; {a} gets there first; nobody can stop {a} now; {a} finishes the job
        """
    ),
}
ENDINGS = {
    Ending.PINFALL: _phrases(
        """
        {a} pins {b}; {a} gets the three count; {a} covers {b} for three; {b} stays down for three;
        one, two, three for {a}; {a} hooks the leg and has it; this time {b} does not kick out;
        {a} scores the fall; the referee counts three on {b}; {a} keeps {b}’s shoulders down
        """
    ),
    Ending.SUBMISSION: _phrases(
        """
        {a} makes {b} submit; {b} taps out; {b} has to give up; {a} forces the submission;
        {b} can take no more of the hold; {a} holds on until {b} quits
        """
    ),
    Ending.COUNT_OUT: _phrases(
        """
        {a} leaves {b} to be counted out; {b} cannot beat the count;
        the count reaches ten with {b} outside; {b} is still on the floor at ten
        """
    ),
    Ending.DISQUALIFICATION: _phrases(
        """
        {a} goes too far and is disqualified; the referee disqualifies {a};
        {a} ignores one warning too many; that gets {a} thrown out of the match
        """
    ),
    Ending.NO_WINNER: _phrases(
        """
        {a} and {b} cannot settle it; the bell leaves it undecided; neither {a} nor {b} can claim it;
        it ends with nothing proved
        """
    ),
    Ending.OTHER: _phrases(
        """
        {a} puts {b} away; {a} seals the win; that wins it for {a}; {b} is beaten at last;
        the night belongs to {a}; {a} ends it there; it is all over for {b}; {a} has done enough
        """
    ),
}
"""The words for each kind of finish, the plainest first."""
UNBOOKED_ENDINGS = _phrases(
    """
        {a} goes for the win; {a} tries to end it; {a} stakes everything on it; {a} looks to finish {b};
        it comes down to this for {a}; {a} makes a last bid
        """
)
TAGS = _phrases(
    """
        {a} tags in; {a} comes in fresh; a quick tag brings in {a}; {a} takes a turn; in comes {a};
        {a} is the legal one now; {a} steps through the ropes; {a} relieves a partner
        """
)
HOT_TAGS = _phrases(
    """
        {a} takes the hot tag; the tag is made at last, to {a}; {a} gets the tag and cleans house;
        {a} explodes off the hot tag
        """
)
DOUBLE_TEAMS = _phrases(
    """
        {a} and {c} combine on {b}; {c} lends {a} a hand; {a} and {c} work as one;
        it is two on one against {b}; {c} sets {b} up for {a}; {a} and {c} time it perfectly;
        {b} is caught between {a} and {c}; {a} and {c} have practised this
        """
)
ELIMINATIONS = _phrases(
    """
        {a} eliminates {b}; {a} sends {b} packing; {b} is out, thanks to {a}; {a} ends {b}’s night;
        {a} gets rid of {b}; that is the end of {b}; {b} is gone; {a} thins the field, and {b} leaves;
        {b} takes the long walk back; no more {b} tonight; {a} shows {b} the door; {b}’s luck runs out;
        {a} disposes of {b}; {b} bows out to {a}; {a} crosses {b} off the list; time is up for {b};
        {b} is the next to go; {a} accounts for {b}; the field loses {b}; {b} heads for the showers
        """
)
DEEDS = {
    Deed.REFUSES_THE_TAG: _phrases(
        """
        {a} drops off the apron; {a} pulls the hand away; {a} will not be tagged
        """
    ),
    Deed.BETRAYS: _phrases(
        """
        {a} turns on {b}; {a} stabs {b} in the back; {b} never suspected {a}
        """
    ),
    Deed.RUNS_IN: _phrases(
        """
        {a} appears from nowhere and drops {b}; {a} hits the ring and floors {b};
        {a} comes through the crowd to get at {b}; {b} is blindsided by {a}; {a} slides in behind {b}
        """
    ),
    Deed.DISTRACTS: _phrases(
        """
        {a} draws {b}’s eye; {a} gets involved from ringside; {b} is lured away by {a};
        {a} causes a scene, and {b} bites
        """
    ),
    Deed.CHEATS: _phrases(
        """
        {a} cheats behind the referee’s back; {a} takes a short cut;
        the referee misses what {a} does to {b}; {a} bends the rules on {b}
        """
    ),
    Deed.SHAKES_HANDS: _phrases(
        """
        {a} offers {b} a hand; {a} holds out a hand to {b}
        """
    ),
    Deed.TARGETS: _phrases(
        """
        {a} has found a target on {b}; {a} zeroes in on {b}; {a} knows where {b} hurts;
        {a} goes after {b}’s weak spot
        """
    ),
}
