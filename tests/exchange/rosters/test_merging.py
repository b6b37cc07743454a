import pytest

from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.wrestler import Injury, Move, MoveKind, Trait
from tests.builders import BRICK, TOMMY
from tests.rosters import imported, names


def test_a_row_changes_only_what_it_gives():
    tommy = replace(TOMMY, notes="Owes rent", traits=(Trait("Daredevil", 2, ("Aerial",)),))
    rows = "Name,Aerial,Power,Moves,Traits,Town\ntommy  VALE,Elite,NaN,comet splash|Suplex,daredevil,Leeds"
    merge = imported(rows, roster=(tommy, BRICK))
    assert merge.added == ()
    assert merge.changed == (
        replace(
            tommy,
            skills=tommy.skills | {"Aerial": 1500},
            moves=(*tommy.moves, Move("Suplex")),
            notes="Owes rent\nTown: Leeds",
        ),
    )
    again = imported(rows, roster=merge.changed)
    assert (again.changed, again.unchanged) == ((), 1)


def test_repeats_become_one_person_and_are_reported():
    merge = imported("Year,Name,Aerial\n1998,Tommy,50\n1999,TOMMY,100")
    (tommy,) = merge.added
    assert (tommy.name, tommy.skills, tommy.notes) == ("TOMMY", {"Aerial": 100}, "Year: 1998\nYear: 1999")
    assert str(merge.remarks[0]).startswith("Row 3: “TOMMY” is also in row 2. The two are merged")


def test_skipped_rows_say_why():
    merge = imported("Name,Aerial\nTommy,50\n--,100\nName,Aerial\nVale, Jr.,100\n\nTotal,250\n")
    assert [person.name for person in merge.added] == ["Tommy"]
    assert [(each.row, each.text.split(". ", 1)[1][:30]) for each in merge.remarks] == [
        (3, "It has no name."),
        (4, "“Name” is a heading, a total o"),
        (5, "“Vale” has more cells than the"),
        (7, "“Total” is a heading, a total "),
    ]
    assert merge.summary("wrestler") == "1 wrestler added, 4 rows skipped."


def test_entities_are_decoded_and_other_text_is_left_alone():
    rows = "Name\nRock &amp; Roll\nLa Pe&#241;a&nbsp;\nR&B Rex&not\n<Big> Daddy\n'Stone' Cole\n=1+1\nNan"
    assert names(rows) == [
        "Rock & Roll",
        "La Peña",
        "R&B Rex&not",
        "<Big> Daddy",
        "'Stone' Cole",
        "=1+1",
        "Nan",
    ]


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Finisher", "Keelhaul", "moves", (Move("Keelhaul", MoveKind.FINISHER),)),
        (
            "Moves",
            "A (signature, power); B (a lariat)",
            "moves",
            (Move("A", MoveKind.SIGNATURE, skill="Power"), Move("B (a lariat)")),
        ),
        (
            "Traits",
            "Stiff (−1 Safety, Selling), Loud",
            "traits",
            (Trait("Stiff", -1, ("Safety", "Selling")), Trait("Loud", 0)),
        ),
        ("Traits", "Daredevil +2 aerial", "traits", (Trait("Daredevil", 2, ("Aerial",)),)),
        ("Injury", "Major", "injuries", (Injury(Severity.MAJOR, shows_left=3),)),
        ("Injuries", "minor (knee, 2 shows left)", "injuries", (Injury(Severity.MINOR, "knee", 2),)),
        ("Skills", "aerial: Elite, Brawling 60", "skills", {"Aerial": 1500, "Brawling": 60}),
        ("Alignment", "Técnico", "alignment", "face"),
        ("Retired", "TRUE", "retired", True),
    ],
)
def test_lists_and_words_in_a_cell(heading, cell, field, value):
    assert getattr(imported(f"Name\t{heading}\nPat\t{cell}").added[0], field) == value


def test_a_new_skill_joins_the_house_rules():
    assert "Brawling" in imported("Name,Skills\nPat,Brawling: 60").rules.offered_skills


@pytest.mark.parametrize("heading", ["Psych", "Pyschology"])
def test_a_heading_that_is_nearly_a_skill_is_pointed_out(heading):
    kept, guess, lacking, _ = imported(f"Name,{heading},Aerial,Town\nTommy,Elite,50,Leeds").cautions
    assert kept == f"Kept in the notes: “{heading}” and “Town”."
    assert guess == f"Did you mean “Psychology” by “{heading}”?"
    assert "Untrained in" in lacking
    assert ("Psychology" in lacking, "Aerial" in lacking) == (True, False)


def test_skills_are_missed_only_for_someone_new_who_has_them_from_nowhere():
    assert imported("Name,Aerial\nTommy Vale,50", roster=(TOMMY,)).cautions == ()
    lacking, _ = imported("Name,Skills\nAnn,Aerial: 50").cautions
    assert ("Psychology" in lacking, "Aerial" in lacking) == (True, False)


@pytest.mark.parametrize(
    ("cell", "move"),
    [
        ("Keelhaul (finisher)", Move("Keelhaul", MoveKind.FINISHER, True, "Aerial")),
        ("Keelhaul (Power)", Move("Keelhaul", MoveKind.SIGNATURE, False, "Power")),
    ],
)
def test_a_moves_details_that_are_not_given_are_kept(cell, move):
    tommy = replace(TOMMY, moves=(Move("Keelhaul", MoveKind.SIGNATURE, False, "Aerial"),))
    assert imported(f"Name,Moves\nTommy Vale,{cell}", roster=[tommy]).changed[0].moves == (move,)


def test_a_trait_keeps_its_skills_if_none_are_given():
    tommy = replace(TOMMY, traits=(Trait("Daredevil", 1, ("Aerial",)),))
    (changed,) = imported("Name,Traits\nTommy Vale,Daredevil +2", roster=[tommy]).changed
    assert changed.traits == (Trait("Daredevil", 2, ("Aerial",)),)


@pytest.mark.parametrize(
    "cell",
    [
        "Big +2 Aerial and Power",
        "Big (+2 to Aerial & Power)",
        "Big (+2 Aerial/Power)",
        "Big (Aerial, Power +2)",
    ],
)
def test_a_traits_skills_may_be_joined_in_any_usual_way(cell):
    assert imported(f'Name,Traits\nAl,"{cell}"').added[0].traits == (Trait("Big", 2, ("Aerial", "Power")),)


def test_a_new_skill_is_reported_since_it_may_be_a_slip():
    merge = imported("Name,Traits\nAl,Daredevil (+1 Aeriel)")
    assert "Added to the campaign’s skills: “Aeriel”." in merge.cautions


def test_none_is_not_the_name_of_a_move_or_a_trait():
    (al,) = imported("Name,Finisher,Traits\nAl,none,TBD").added
    assert (al.moves, al.traits) == ((), ())


def test_of_two_columns_for_one_text_neither_is_lost():
    (al,) = imported("Name,Gimmick,Description,Moves,Moveset\nAl,Pirate,Tall,DDT,Chop").added
    assert (al.description, al.notes, al.moves) == ("Tall", "Gimmick: Pirate", (Move("DDT"), Move("Chop")))


def test_notes_that_have_grown_by_a_line_are_not_doubled():
    tommy = replace(TOMMY, notes="Owes rent\nBad knee")
    (changed,) = imported('Name,Notes\nTommy Vale,"Owes rent\nBad knee\nEngaged"', roster=[tommy]).changed
    assert changed.notes == "Owes rent\nBad knee\nEngaged"


@pytest.mark.parametrize(
    ("rows", "contenders"),
    [
        ("Name,NPC\nAl,x\nBo,", ["Bo"]),
        ('[{"name": "Al", "npc": true}, {"name": "Bo"}]', ["Bo"]),
        ("Name,NPC\nAl,no\nBo,", ["Al"]),
        ("Name,NPC\nAl,\nBo,", []),
    ],
)
def test_in_a_column_of_ticks_for_npcs_anyone_new_without_one_is_a_contender(rows, contenders):
    assert [each.name for each in imported(rows, game="boxing").added if each.player] == contenders


def test_an_injury_that_is_still_to_be_decided_heals_nothing():
    hurt = replace(TOMMY, injuries=(Injury(Severity.MAJOR, "knee", 3),))
    assert imported("Name,Injury\nTommy Vale,TBD", roster=(hurt,)).changed == ()


def test_a_move_that_is_called_regular_becomes_so():
    (tommy,) = imported("Name,Moves\nTommy Vale,Dropkick (Regular) | Comet Splash", roster=(TOMMY,)).changed
    assert [move.kind for move in tommy.moves] == [MoveKind.REGULAR, MoveKind.FINISHER]


@pytest.mark.parametrize(
    ("given", "notes"),
    [
        ("Owed by Mae:\n50 GP", "Owes Brick:\n50 GP\nOwed by Mae:\n50 GP"),
        ("Owes Brick:\n20 GP", "Owes Brick:\n50 GP\nOwes Brick:\n20 GP"),
        ("Owes Brick:\n50 GP\nsince May", "Owes Brick:\n50 GP\nsince May"),
    ],
)
def test_a_new_note_keeps_the_lines_that_it_shares_with_an_old_one(given, notes):
    tommy = replace(TOMMY, notes="Owes Brick:\n50 GP")
    assert imported(f'Name,Notes\nTommy Vale,"{given}"', roster=(tommy,)).changed[0].notes == notes
