import pytest

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.wrestling import catalogue, game_storage
from gm_companion.cli import main
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_MOVES, MAX_SKILLS, MAX_TRAITS
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.skills import Skill
from gm_companion.rules.wrestling.wrestler import Move, Trait, Wrestler

LISTS = pytest.mark.parametrize(
    ("things", "kind", "limit"), [("moves", Move, MAX_MOVES), ("traits", Trait, MAX_TRAITS)]
)


def many(kind, count):
    return tuple(kind(f"Number {each}") for each in range(count))


def with_skills(count):
    return HouseRules(skills=tuple(Skill(f"Skill {each}", f"Skill {each}") for each in range(count)))


@LISTS
def test_a_sheet_grows_to_its_limit_and_no_further(campaign, things, kind, limit):
    nell = campaign.run(roster.add, GAME, Wrestler("Nell", **{things: many(kind, limit)}))
    more = {things: many(kind, limit + 1)}
    with pytest.raises(Illegal, match=f"Nell would have {limit + 1} {things}, and the limit is {limit}"):
        campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, nell), **more))
    with pytest.raises(Illegal, match="Osric would have"):
        campaign.run(roster.add, GAME, Wrestler("Osric", **more))


@LISTS
def test_a_sheet_from_before_the_limits_is_kept_and_can_be_edited(campaign, monkeypatch, things, kind, limit):
    with monkeypatch.context() as earlier:
        earlier.setattr(game_storage, f"MAX_{things.upper()}", 1000)
        nell = campaign.run(roster.add, GAME, Wrestler("Nell", **{things: many(kind, limit + 5)}))
    for change in ({"name": "Nelly"}, {things: many(kind, limit + 4)}):
        campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, nell), **change))
    assert len(getattr(campaign.read(people.get, GAME, nell), things)) == limit + 4


def test_skills_stop_at_the_limit_and_a_longer_list_from_before_is_kept(campaign):
    campaign.run(settings.set_house_rules, GAME, with_skills(MAX_SKILLS - 1))
    campaign.run(catalogue.add_skill, "The last")
    with pytest.raises(Illegal, match=f"the limit is {MAX_SKILLS}"):
        campaign.run(catalogue.add_skill, "One more")
    campaign.run(settings.put, "wrestling rules", with_skills(MAX_SKILLS + 5))
    campaign.run(catalogue.rename_skill, "Skill 0", "Brawling")
    campaign.run(catalogue.remove_skill, "Skill 1")
    assert len(campaign.read(settings.house_rules, GAME).offered_skills) == MAX_SKILLS + 4


def test_an_import_past_a_limit_is_refused_whole(tmp_path, capsys):
    path, table = tmp_path / "Wide.gmc", tmp_path / "roster.csv"
    Campaign.create(path).close()
    moves = "; ".join(move.name for move in many(Move, MAX_MOVES + 1))
    table.write_text(f'Name,Moves\nAl,Slam\nNell,"{moves}"\n')
    assert main(["import", str(path), str(table)]) == 2
    assert f"Nell would have {MAX_MOVES + 1} moves" in capsys.readouterr().err
    with Campaign(path) as campaign:
        assert not campaign.read(people.everyone, GAME)
