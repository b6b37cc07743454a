"""The words of a match's recap.

`{what}` is a spot as it was written, and is used only if it came off. `{it}` names a spot without saying that
it did. `{a}` performs, `{b}` receives, and `{c}` is whoever else the sentence is about.
"""

from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.match import Reaction

GREAT = (
    "{what}, and {a} has the whole building on its feet.",
    "{what} – {a} could not have timed it better.",
    "{what}, and the roar is all for {a}’s work.",
    "{what} – people will be talking about {a} on the way home.",
    "{what}, and {a} makes it look effortless.",
    "{what} – {a} gets every bit of it.",
    "{what}, and even the back row stands up for {a}.",
)
WELL_SOLD = (
    "{what}, and {b} makes it look like the end of the world.",
    "{what} – {b} takes it so well that the front row winces.",
    "{what}, and it is {b} who makes the crowd believe it.",
    "{what}, and {b} sells it to the rafters.",
)
GOOD = (
    "{what} – crisp work from {a}.",
    "{what}, and {a} has their attention.",
    "{what}, with {a} setting the pace.",
    "{what} – {a} keeps it moving.",
    "{what}, and {a} gets a warm hand.",
    "{what} – nothing wasted by {a}.",
)
PLAIN = ("{what}.",)
SCRAPPY = (
    "{what}, though {a} has to cover a slip to get there.",
    "{what} – not cleanly, but {a} saves it.",
    "{what}, after a wobble that {a} just about hides.",
    "{what}, with a stumble from {a} on the way.",
)
FLAT = (
    "{a} tries {it}, to near silence.",
    "{it} gets {a} nothing from the crowd.",
    "{a} goes through the motions of {it}, and nobody buys it.",
    "{it} ought to get a reaction, but {a} cannot find one.",
    "There is no snap in {it}, and {a} knows it.",
)
BOTCHED = (
    "{a} botches {it}, in full view of everyone.",
    "{it} is the idea, but {a} gets it badly wrong.",
    "{a} mistimes {it}, and the groan goes right round the hall.",
    "{a} makes a mess of {it}.",
    "{it} falls apart in {a}’s hands.",
    "{a} slips on the way into {it}, and there is no hiding it.",
)
SPOILED = (
    "{a} has {it} lined up, but {c} is in the wrong place.",
    "{c} moves too soon, and {it} turns into a tangle.",
    "{it} needs two, and {c} misses the cue.",
    "{c} is a beat late for {it}, which leaves {a} stranded.",
    "{a} does the work in {it}, only for {c} to fumble it.",
)

GREAT_FINISH = (
    "{what}, and the place comes apart at the bell.",
    "{what} – {a} has saved the best for last.",
    "{what}, and {a} could not have asked for a better ending.",
    "{what}, and the bell is lost in the noise.",
)
FINISH = (
    "{what}, and that is the match.",
    "{what}, and the bell rings.",
    "{what} – and it is over.",
    "{what}, which brings the bell.",
    "{what}, and there it ends.",
)
FLAT_FINISH = (
    "{a} ends it with {it}, which barely raises a murmur.",
    "{it} is the finish, though the crowd needs the bell to tell it so.",
    "{a} closes with {it}, and it falls flat.",
    "It ends on {it}, with none of the weight that {a} wanted.",
)
BOTCHED_FINISH = (
    "{c} botches {it}, and the referee has to call the finish anyway.",
    "{it} is meant to be the big finish, but {c} blows it and the match limps to the bell.",
    "At the very end {c} gets {it} all wrong, and the bell comes as a mercy.",
    "{c} fluffs {it} when it matters most, and nobody believes the finish.",
)
ALREADY_NAMED: dict[tuple[str, ...], tuple[str, ...]] = {
    GREAT: (
        "{what}, which brings the whole building to its feet.",
        "{what}, with timing that could not be bettered.",
        "{what}, to a roar that shakes the lights.",
        "{what} – people will be talking about that on the way home.",
        "{what}, and it looks effortless.",
    ),
    GOOD: (
        "{what}, crisply done.",
        "{what}, and the crowd leans in.",
        "{what}, which lifts the pace.",
        "{what}, to a warm hand.",
    ),
    SCRAPPY: (
        "{what}, though it takes a covered slip to get there.",
        "{what} – not cleanly, but it holds together.",
        "{what}, after a wobble that most of them miss.",
    ),
    FLAT: (
        "The plan says {it}, and it plays to near silence.",
        "Next comes {it}, but nobody buys it.",
        "{it} reads better on paper than it looks in the ring.",
    ),
    BOTCHED: (
        "The plan says {it}, but it is botched in full view of everyone.",
        "{it} is the idea; what the crowd sees is a slip and a scramble.",
        "Next should come {it}, and the groan tells you how that goes.",
        "{it} reads well on paper, and falls apart in the ring.",
    ),
    GREAT_FINISH: (
        "{what}, and the place comes apart at the bell.",
        "{what} – the best was saved for last.",
        "{what}, and the bell is lost in the noise.",
    ),
}
"""What is said in place of these phrases when the spot's own words already name its performer."""

IN_A_GOOD_MATCH: dict[tuple[str, ...], tuple[str, ...]] = {
    FLAT: (
        "{a} lets the pace drop with {it}.",
        "{it} gets {a} less than it might have.",
        "{a} uses {it} to let the crowd catch its breath.",
    ),
    ALREADY_NAMED[FLAT]: ("The pace drops for {it}.", "{it} makes for a quiet minute."),
    FLAT_FINISH: (
        "{a} ends it with {it}, a little tamely.",
        "It ends on {it}, with less weight than {a} wanted.",
    ),
    BOTCHED_FINISH: (
        "{c} botches {it}, and the referee has to call the finish anyway.",
        "{it} is the finish, and {c} picks that moment to slip.",
    ),
}
"""What is said in place of these phrases in a match that the crowd rated highly, which they would belie."""

HOW_IT_ENDED = ("The finish: {text}.",)
STOPPED = (
    "The match is stopped before it can reach a finish.",
    "It never gets to a finish: it is waved off.",
)

REJECTED = {
    Reaction.BOOED: (
        "{a} wants cheers, and gets booed.",
        "The crowd is in no mood for {a}, and lets the boos fly.",
        "{a} plays to the crowd, which jeers back.",
    ),
    Reaction.CHEERED: (
        "{a} is meant to be hated, but this crowd cheers.",
        "{a} goes looking for boos and, awkwardly, gets an ovation.",
        "The crowd has decided that it likes {a}, which was not the plan.",
    ),
    Reaction.BORED: (
        "The crowd cannot be made to care about {a}.",
        "{a} is met with a shrug.",
        "People go for a drink at the sight of {a}.",
    ),
}
WON_ROUND = (
    "That is when the crowd comes round.",
    "From there the crowd is finally with them.",
    "The doubters are won over at last.",
    "The mood in the hall turns, and now they are listening.",
)
OFF_SCRIPT = (
    "The script is lost, and they have to make up the rest.",
    "From here on they are off the script.",
    "So much for the script.",
    "They never find their place in the script again.",
)
HURT = {
    Severity.KNOCK: (
        "{a} takes a real {hurt}, and shakes it off.",
        "{a} comes up wincing from a {hurt}.",
        "A {hurt} slows {a} for a moment.",
    ),
    Severity.MINOR: (
        "{a} is hurt for real: a {hurt}.",
        "{a} is slow to get up, with a {hurt}.",
        "That is not selling: {a} has a {hurt}.",
    ),
    Severity.MAJOR: (
        "The hall goes quiet, because {a} is down with a {hurt}.",
        "{a} lands horribly, and it is a {hurt}.",
        "The referee signals to the back: {a} has a {hurt}.",
    ),
}
ELIMINATED = ("{a} is eliminated.", "That is the end of {a}’s night.", "{a} is out.", "{a} is next to go.")

RECEIVED = {
    -1: (
        "It is a disaster, and this town will not want them back.",
        "People are asking for their money back.",
    ),
    0: ("It is a dud, and everyone in the ring knows it.", "They leave to the sound of their own boots."),
    1: ("The crowd puts up with it, and no more.", "The applause is thin, and soon over."),
    2: ("The crowd likes it well enough.", "It does its job, and will be forgotten by morning."),
    3: ("It is a really good match, and the crowd says so.", "They get a long hand on the way to the back."),
    4: ("The crowd loves every minute.", "Anything else on the card will struggle to match it."),
    5: ("The crowd is left speechless.", "People will claim for years that they were there."),
}
FORGIVEN = (
    "The rest was so good that the crowd forgives the ending.",
    "Even so, they have done enough to leave to an ovation.",
)
TOO_LATE = ("It comes too late to save the match.", "By then, though, most of the crowd has given up.")
STILL_HURT = ("{a} will carry that injury for {shows}.", "{a} will be feeling it for {shows}.")
