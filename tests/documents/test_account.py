from gm_companion.documents.account import Remark, Turn, in_full, turns_of, where_and_when
from gm_companion.documents.model import Audience
from gm_companion.rules.booking import Setting
from gm_companion.rules.log import Drawn, Event, Heading, Note, Rolled, Ruling

ROLL = Rolled(1, "Ana", "Grip", (12,), 1, 20, key="grip")
LOG = (
    Heading(1, "Round 1"),
    ROLL,
    Rolled(1, "Ana", "Memory", (3,), 1, 20, hidden=True),
    Event(1, "A grip at 13 or under", told="A grip"),
    Note(1, "Rigged"),
    Heading(2, "Round 2"),
    Event(2, "The ring is used"),
    Ruling(2, "Strength is halved"),
)


def test_players_get_only_what_they_were_told():
    assert turns_of(LOG, Audience.PLAYER) == (Turn(1, "Round 1", (Remark("A grip"),)),)


def test_a_hidden_roll_stays_hidden_whatever_a_game_discloses():
    assert turns_of(LOG, Audience.PLAYER, in_full) == (Turn(1, "Round 1", (in_full(ROLL), Remark("A grip"))),)


def test_the_gm_gets_everything_that_still_stands():
    assert [len(turn.lines) for turn in turns_of(LOG, Audience.GM)] == [4, 2]
    first, _ = turns_of((*LOG, Ruling(2, "Rerolled", strikes=("grip",))), Audience.GM)
    assert in_full(ROLL) not in first.lines


def test_a_hand_keeps_its_cards():
    assert in_full(Drawn(1, "Ana", "Technique", ("K♠", "2♥"))).cards == ("K♠", "2♥")


def test_a_setting_is_written_out_with_whatever_it_has():
    setting = Setting("Friday Night", "2025-05-03", "Dayton", "The Armory")
    assert where_and_when(setting) == "Friday Night · The Armory, Dayton · 3 May 2025"
    assert where_and_when(Setting(town="Dayton")) == "Dayton"
