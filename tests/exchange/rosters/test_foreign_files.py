"""Rosters that other programs and other games wrote."""

import json

import pytest

from tests.rosters import aerial, imported, names


def stats(data):
    people = imported(json.dumps(data) if isinstance(data, dict | list) else data, "grappling").added
    return {each.name: (each.strength, each.dexterity, each.constitution) for each in people}


SCORES, SAVES = {"str": 17, "dex": 12, "con": 15}, {"str": 5, "dex": 1, "con": 4}


@pytest.mark.parametrize(
    "data",
    [
        [{"name": "Bran", "abilities": SCORES, "saves": SAVES}],
        [{"name": "Bran", "savingThrows": SAVES, "abilities": SCORES}],
        [{"name": "Bran", "racial": SAVES, "stats": SCORES}],
        [{"name": "Bran", "mount": {"name": "Dobbin", **SAVES}, "body": SCORES}],
        [
            {
                "name": "Bran",
                "system": {"abilities": {k: {"mod": SAVES[k], "value": v} for k, v in SCORES.items()}},
            }
        ],
        [{"info": {"name": "Bran"}, "strength": {"score": 17, "save": 5}, "dex": 12, "con": 15}],
        {"Index": ["m-101"], "Index.m-101": {"Name": "Bran", "Abilities": SCORES}},
        {
            "tags": ["undead", "swamp"],
            "about": {"name": "My bestiary"},
            "monsters": [{"name": "Bran", **SCORES}],
        },
        "Name,STR (mod),STR,DEX (mod),DEX,CON (mod),CON\nBran,3,17,1,12,2,15",
        "Name,Strength (with belt),STR,Dex,Con\nBran,21,17,12,15",
        "Name,STR,DEX,CON\nBran,17 (+3),12(+1),+2 (15)",
        "> ## Bran\n>*Large giant, neutral*\n> - **Armor Class** 14\n>___\n>|STR|DEX|CON|INT|WIS|CHA|\n"
        ">|:---:|:---:|:---:|:---:|:---:|:---:|\n>|17 (+3)|12 (+1)|15 (+2)|8 (−1)|9 (-1)|10 (+0)|\n",
        "Bran\nHit Points 31 (7d8)\nSTR\tDEX\tCON\n17 (+3)\t12 (+1)\t15 (+2)\nSaving Throws Str +5, Con +4",
        "Bran\nSTR\n17 (+3)\nDEX\n12 (+1)\nCON\n15 (+2)\nINT\n8 (-1)\nSenses darkvision",
        "Bran\nStr 17, Dex 12, Con 15",
    ],
    ids=range(15),
)
def test_abilities_are_not_confused_with_anything_beside_them(data):
    assert stats(data) == {"Bran": (17, 12, 15)}


def test_a_modifier_alone_is_no_score():
    (bran,) = imported("Name,STR (mod)\nBran,3", "grappling").added
    assert (bran.strength, bran.notes) == (10, "STR (mod): 3")


def test_several_stat_blocks_keep_their_own_text():
    block = "{}\nLarge giant, neutral\nSTR DEX CON\n{} (+4) 8 (-1) 17 (+3)\n\nActions\n{}\n"
    people = imported(
        block.format("Bog Warden", 19, "Slam") + block.format("Fen Hag", 18, "Claw"), "grappling"
    ).added
    assert [(each.name, each.strength, each.notes.split("\n")[-1]) for each in people] == [
        ("Bog Warden", 19, "Slam"),
        ("Fen Hag", 18, "Claw"),
    ]


@pytest.mark.parametrize(
    "finisher",
    [
        {"name": "Lamplighter", "damage": [12, 30]},
        [{"Name": "Lamplighter", "damage": 30}],
        {"Lamplighter": {"damage": 30}},
    ],
)
def test_a_move_given_as_an_object_is_one_move_and_loses_nothing(finisher):
    (nell,) = imported(json.dumps([{"name": "Nell", "finisher": finisher}])).added
    assert [(move.name, move.kind) for move in nell.moves] == [("Lamplighter", "finisher")]
    assert "30" in nell.notes


@pytest.mark.parametrize("heading", ["Persona", "Gimmick", "Type"])
def test_a_column_of_alignments_is_the_alignment(heading):
    added = imported(f"Name,{heading}\nNell,Babyface\nOsric,Heel").added
    assert [(each.alignment, each.description, each.notes) for each in added] == [
        ("face", "", ""),
        ("heel", "", ""),
    ]


def test_a_column_that_only_holds_some_alignments_is_not():
    added = imported("Name,Gimmick,Sex\nNell,Villain,F\nOsric,Pirate,F").added
    assert [(each.alignment, each.description) for each in added] == [("face", "Villain"), ("face", "Pirate")]


@pytest.mark.parametrize("game", ["wrestling", "grappling", "boxing"])
def test_a_player_column_may_name_the_player(game):
    merge = imported("Character,Player\nBran,Maria\nWarden,\nHag,NPC\nNell,yes", game)
    assert [(each.player, each.notes) for each in merge.added] == [
        (True, "Player: Maria"),
        (False, ""),
        (False, ""),
        (True, ""),
    ]
    assert merge.remarks == ()


def test_markdown_loses_its_emphasis_and_links():
    rows = (
        "**Nell Tarrow**",
        "[Osric Vane](people/Osric_(heel).md)",
        "*__Hob__*",
        "[[people/cass|Cass]]",
        "El_Gran_Benny",
        "M*A*S*H",
    )
    table = "| **Name** | Aerial |\n|---|--:|\n" + "".join(f"| {name} | **60** |\n" for name in rows)
    assert aerial(table) == dict.fromkeys(
        ("Nell Tarrow", "Osric Vane", "Hob", "Cass", "El_Gran_Benny", "M*A*S*H"), 60
    )


def test_nobody_called_vacant_is_created():
    assert names("Name\nNell\nVacant\nVACATED\n(vacant)\nVacated (injury)\nThe Vacant Stare") == [
        "Nell",
        "The Vacant Stare",
    ]


def test_the_report_warns_only_of_entrances_that_someone_will_roll():
    warning = "\n".join(imported("Name,Alignment,Face\nNell,face,100\nOsric,heel,").cautions)
    assert ("Untrained in Heel." in warning, "Tweener" in warning) == (True, False)


def test_rows_without_end_for_one_name_go_to_the_notes():
    (nell,) = imported("Name,Moves\n" + "".join(f"Nell,Move {n}\n" for n in range(230))).added
    assert (len(nell.moves), nell.notes.split("\n")[-1]) == (200, "Moves: Move 229")
