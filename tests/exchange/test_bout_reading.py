import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.exchange.bout_reading import (
    MAX_BOUT_BYTES,
    is_bout_file,
    parse_bout,
    play,
    play_as_given,
    read_bout,
)
from gm_companion.registry import format_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status

EXAMPLES = Path(__file__).parents[1] / "examples"
TAG = (EXAMPLES / "wrestling" / "tag-called.toml").read_text("utf-8")
SLAM = {"performer": "Ann", "skill": "Power", "receiver": "Bo"}
ANN, BO = {"name": "Ann", "alignment": "face"}, {"name": "Bo", "alignment": "heel"}


def bout(**keys):
    usual = {
        "game": "wrestling",
        "calling": "planned",
        "star_factor": 2,
        "wrestlers": [ANN, BO],
        "spots": [SLAM],
    }
    return parse_bout(json.dumps(usual | keys), "bout.json")


def report(file):
    return format_named(file.game).play_report(play(file))


@pytest.mark.parametrize(
    "expected", sorted((EXAMPLES / "wrestling").glob("*.play.json")), ids=lambda path: path.name
)
def test_the_examples(expected):
    file = read_bout(expected.with_name(expected.name.replace(".play.json", ".toml")))
    printed, promised = report(file), json.loads(expected.read_bytes())
    assert {key: printed[key] for key in promised} == promised


@pytest.mark.parametrize(
    "data",
    [
        TAG.encode("utf-8-sig"),
        TAG.encode("utf-16"),
        TAG.replace("\n", "\r\n").encode("cp1252"),
        f"```toml\n{TAG}```".encode(),
        TAG.replace(" = ", "\xa0=\xa0").encode(),
        json.dumps(tomllib.loads(TAG)).encode("utf-16-le"),
        TAG.replace('"called"', '"CALLED"')
        .replace("Striking =", "striking =")
        .replace('"Elite"', '"elite"')
        .replace("star_factor", "Star-Factor")
        .replace('receiver = "La Peña"', 'receiver = "LA  PEÑA"')
        .encode(),
    ],
    ids=range(7),
)
def test_however_it_was_saved(data, tmp_path):
    (tmp_path / "bout.txt").write_bytes(data)
    assert report(read_bout(tmp_path / "bout.txt")) == report(parse_bout(TAG, ""))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"game": "wresling"}, "game: There is no game called “wresling”. Did you mean “wrestling”?"),
        ({"star_facter": 2}, "There is no key called “star_facter”. Did you mean “star_factor”?"),
        ({"star_factor": None}, "The key “star_factor” is missing."),
        ({"star_factor": 0}, "star_factor: Expected a whole number of at least 1."),
        (
            {"calling": "improv"},
            "calling: There is no option called “improv”. Choose “script”, “called” or “planned”.",
        ),
        ({"house_rules": {"bodge": "x"}}, "house_rules: There is no house rule called “bodge”."),
        ({"house_rules": {"botch": "each"}}, "house_rules: botch: There is no option called “each”. Did you"),
        (
            {"house_rules": {"matches_to_know": 0}},
            "house_rules: matches_to_know: This is a whole number from 1",
        ),
        ({"wrestlers": [ANN, BO, ANN | {"name": "ANN"}]}, "wrestler 3: “ANN” is listed twice."),
        (
            {"wrestlers": [ANN, BO | {"skills": {"Power": "Eleet"}}]},
            "wrestler 2 (Bo): Power: There is no level",
        ),
        (
            {"wrestlers": [ANN, BO | {"traits": [{"name": "x", "dice": 4}]}]},
            "wrestler 2: trait 1: dice: Expected",
        ),
        (
            {"wrestlers": [ANN | {"name": f"W{n}"} for n in range(61)]},
            "wrestlers: A match takes from 1 to 60",
        ),
        (
            {"spots": [SLAM, SLAM | {"skil": 1}]},
            "spot 2: There is no key called “skil”. Did you mean “skill”?",
        ),
        (
            {"spots": [SLAM | {"skill": "Aeriel"}]},
            "spot 1: There is no skill called “Aeriel”. Did you mean “Aerial”?",
        ),
        (
            {"spots": [SLAM | {"receiver": "Bob"}]},
            "spot 1: There is no wrestler called “Bob”. Did you mean “Bo”?",
        ),
        ({"spots": [SLAM | {"move": "Lariat"}]}, "spot 1: There is no move of Ann’s called “Lariat”."),
        ({"spots": [SLAM | {"catch": []}]}, "spot 1: catch: Expected true or false, got a list."),
        ({"spots": [SLAM, SLAM | {"minute": 1}]}, "spot 2: Minute 1 already has a spot."),
        ({"spots": [SLAM] * 601}, "spots: A match takes at most 600, not 601."),
        ({"finish": {"winner": "Zed"}}, "finish: There is no wrestler or side called “Zed”."),
        ({"rolls": [[5], [11]]}, "before the bell: roll 2 (Bo, Heel): A d10 has no 11"),
        ({"rolls": [[5], [5], [10]]}, "spot 1: roll 3 (Ann, Power): This roll takes 1 die and 1 bonus die"),
        ({"rolls": [[5]] * 6}, "roll 5: The match is over, and 2 rolls are left over."),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(keys, message):
    with pytest.raises(Refusal, match="^" + re.escape(f"bout.json: {message}")):
        play(bout(**keys))


def test_files_that_cannot_be_read(tmp_path):
    for name, data, cause in (
        ("big", b" " * (MAX_BOUT_BYTES + 1), "at most 5 MB"),
        ("bad", b"a = 1\nb = ", "line 2|end of document"),
        ("deep", b'{"a":' * 900_000, "nested"),
    ):
        (tmp_path / name).write_bytes(data)
        with pytest.raises(Refusal, match=f"{name}: .*({cause})"):
            read_bout(tmp_path / name)
    with pytest.raises(Refusal, match="it is a folder"):
        read_bout(tmp_path)


def test_the_app_rolls_on_from_the_seed_when_the_rolls_run_out():
    first, again, other = (report(bout(rolls=[[9]], seed=seed, spots=[SLAM] * 9)) for seed in (1, 1, 2))
    assert first == again != other
    assert first["rolls"][0]["faces"] == [9]


def test_empty_minutes_are_skipped_and_not_counted_as_spots():
    played = report(bout(spots=[SLAM | {"minute": 3}], minutes=5, rolls=[[5], [5], [3, 10], [5]]))
    assert (played["spot_scores"], [roll["spot"] for roll in played["rolls"]]) == ([1], [0, 0, 1, 1])


def test_nobody_is_asked_and_nothing_hidden_is_rolled():
    asking = {"bonus_dice": "Ask", "forgetting": "psychology"}
    file = bout(house_rules=asking, finish="A roll-up", rolls=[[10, 2], [5], [5], [5]])
    assert [roll["check"] for roll in report(file)["rolls"]] == [
        "alignment",
        "alignment",
        "perform",
        "receive",
    ]


def test_a_skill_that_a_wrestler_lists_may_be_used():
    file = bout(
        wrestlers=[ANN | {"skills": {"Lucha": 500}}, BO], spots=[SLAM | {"skill": "lucha"}], rolls=[[10, 2]]
    )
    assert report(file)["rolls"][2]["dice"] == 3


@pytest.mark.parametrize(
    ("rolls", "minutes", "status"),
    [(0, 1, Status.BOOKED), (3, 1, Status.LIVE), (4, 1, Status.OVER), (4, 2, Status.LIVE)],
)
def test_as_given_rolls_no_dice_of_its_own_and_leaves_the_minutes_to_come(rolls, minutes, status):
    assert play_as_given(bout(rolls=[[5]] * rolls, minutes=minutes)).status is status


ODD = st.recursive(
    st.sampled_from([None, True, 0, -1, 2, 10**30, 1.5, float("inf"), "", " ", "Ann", "face", "9" * 5000]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "by", "", "x"]), inner)
    ),
    max_leaves=4,
)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("game", ["wrestling", "grappling", "boxing"])
@given(data=st.data())
def test_any_damage_gives_a_result_or_a_clear_error(game, data):
    example = tomllib.loads(
        data.draw(st.sampled_from(sorted((EXAMPLES / game).glob("*.toml")))).read_text("utf-8")
    )
    spots = list(places(example))
    table, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    table[key] = data.draw(ODD)
    try:
        outcome = play(parse_bout(json.dumps(example | {"seed": 1}), "bout.json")).status
    except Refusal as refusal:
        outcome = str(refusal)
    assert outcome is Status.OVER or (outcome.startswith("bout.json: ") and "`" not in outcome)


@given(st.text())
def test_any_text_is_refused_clearly(text):
    with pytest.raises(Refusal, match=r"^bout\.toml: "):
        parse_bout(text, "bout.toml")


def test_a_house_rule_cannot_be_given_twice_in_two_spellings():
    with pytest.raises(Refusal, match="house_rules: The key “botch” is given twice"):
        parse_bout(
            'game = "wrestling"\ncalling = "script"\nstar_factor = 1\nwrestlers = []\n'
            'house_rules = { botch = "each_one", Botch = "any_one" }',
            "twice.toml",
        )


def test_a_seed_is_the_same_with_or_without_quotation_marks():
    text = (EXAMPLES / "wrestling" / "disaster.toml").read_text("utf-8")
    first, second = (
        parse_bout(f"seed = {seed}\n{text}", "bout").chance().randrange(10**9) for seed in ("7", '"7"')
    )
    assert first == second


def test_a_bout_file_over_the_limit_is_still_a_bout_file(tmp_path):
    for size in (MAX_BOUT_BYTES, 5 * MAX_BOUT_BYTES):
        (path := tmp_path / "bout.json").write_text(json.dumps({"game": "boxing", "gm_notes": "x" * size}))
        assert is_bout_file(path)


def test_a_roll_may_be_a_bots_line():
    bout = {
        "game": "wrestling",
        "calling": "planned",
        "star_factor": 4,
        "wrestlers": [{"name": "Nell", "alignment": "face", "skills": {"Face": "Impressive"}}],
        "spots": [{"performer": "Nell", "skill": "Showmanship"}],
    }
    file = parse_bout(json.dumps(bout | {"rolls": ["3d10>=7 = (9 ~~2~~ 8, 2 successes) = 2"]}), "bout")
    assert play(file).state.entrances[0].faces == (9, 2, 8)
    with pytest.raises(Refusal, match=r"roll 1 \(Nell, Face\): That roll has d6s"):
        play(parse_bout(json.dumps(bout | {"rolls": ["2d10 + 1d6 [9, 2] + [3]"]}), "bout"))
