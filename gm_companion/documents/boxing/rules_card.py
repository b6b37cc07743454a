"""The rules on one page, with this campaign's tactic table."""

from gm_companion.documents import pieces
from gm_companion.documents.model import (
    Audience,
    Beside,
    Bullets,
    Column,
    Document,
    Paragraph,
    Quiet,
    Strong,
    Table,
    section,
)
from gm_companion.rules.boxing.house_rules import SWITCHES, HouseRules
from gm_companion.rules.boxing.plan import SPLITS
from gm_companion.rules.boxing.scene_table import DRAWN, effects_words, size_words
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.words import number

_SCORING = Table(
    (Column("Damage", 24), Column("Score", 20), Column("The loser also", 56)),
    (
        ("Under 1", "10–9", ""),
        ("1–2", "10–8", "takes one Trait penalty"),
        ("3–4", "10–7", "takes two Trait penalties"),
        ("5+", "None", "is stopped: KO, TKO or RSC"),
    ),
)
_PROMOTION = Bullets(
    (
        "To negotiate, draw Rep against your own Pain. Two Contenders first draw Rep against Rep, and the "
        "winner’s successes face their Pain. If Rep wins they pick the length; if not, the promoter does.",
        "Each boxer is paid a cut, plus Show Money equal to their Rep. A draw pays both the loser’s cut. A "
        "Threat Scene pays Show Money only. A disqualification costs each boxer 1 Cash.",
        "Any Contender may bet at evens. Our ruling: up to their Cash, locked at the bell, refunded in a "
        "draw.",
    )
)
_IN_THE_RING = Bullets(
    (
        "Our ruling: a penalty is −1 on a Trait of the loser’s choice, until the fight ends.",
        "Street Style may be warned, for a point off every card. The third warning disqualifies. A boxer who "
        "fought dirty and loses the fight loses 1 Rep.",
        "At the distance, each of three judges votes for the boxer ahead on their card.",
    )
)
_DRAWN_ROUND = Paragraph(
    "Each picks a tactic in secret, and draws Technique + Domination. The winner draws Power + Damage "
    "against the loser’s Cover + their tactic’s, and the difference is the Damage done. A tie is a very "
    "close round, for the tactic with more Damage."
)


def rules_card(rules: HouseRules, audience: Audience) -> Document:
    purses = Table(
        (Column("Rounds", 3), *(Column(str(rounds), 2, centred=True) for rounds in SPLITS)),
        (
            ("Usual split", *(Strong(str(splits[0])) for splits in SPLITS.values())),
            ("Others", *("\n".join(map(str, splits[1:])) for splits in SPLITS.values())),
        ),
    )
    blocks = (
        Paragraph("Draw as many cards as a stat. Each red card is a success, and more successes wins."),
        *section("Promotion", purses, _PROMOTION),
        Beside((section("Scoring a round", _SCORING), section("Tactics (our numbers)", _tactics(rules)))),
        *section("In the ring", _IN_THE_RING),
        *section("A round drawn by the app (our details)", _DRAWN_ROUND),
        *section("Scenes (our numbers)", _scenes(rules), _sums(rules)),
        *pieces.house_rules(SWITCHES, rules),
        Paragraph(Quiet("House rules for Contenders, by JJ Prince. They are not the whole game.")),
    )
    return Document("Boxing", audience, blocks, kind="Rules card", one_page=True)


def _scenes(rules: HouseRules) -> Table:
    rows = []
    for kind in DRAWN:
        row = rules.scenes.row(kind)
        sizes, outcomes = map(size_words, (row.draws, row.against)), map(effects_words, (row.wins, row.loses))
        rows.append((kind.label, *sizes, *outcomes))
    return Table(tuple(map(Column, ("Scene", "Draws", "Against", "Wins", "Loses or ties"))), tuple(rows))


def _sums(rules: HouseRules) -> Paragraph:
    return Paragraph(
        f"For Work, the sum is the wage that you name, up to {rules.scenes.top_wage}. Otherwise it is the "
        "Cash that you spend, win or lose."
    )


def _tactics(rules: HouseRules) -> Table:
    titles = {"Domination": 27, "Damage": 22, "Cover": 17}
    rows = []
    for tactic in Tactic:
        values = rules.values(tactic)
        figures = map(number, (values.domination, values.damage, values.cover))
        rows.append((f"{tactic.suit} {tactic.label}", *figures))
    columns = (Column(title, width, centred=True) for title, width in titles.items())
    return Table((Column("Tactic", 34), *columns), tuple(rows))
