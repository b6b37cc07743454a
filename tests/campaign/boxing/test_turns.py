import pytest

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.boxing import table, turns
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.documents.boxing.chronicle import chronicle
from gm_companion.documents.boxing.table import players_table
from gm_companion.documents.model import Audience
from gm_companion.documents.roster import roster_list
from gm_companion.rules.boxing.engine import Fought
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet, FightPlan
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.boxing.scenes import Terms
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from tests.documents.leaks import in_every_format
from tests.rules.boxing.fights import BLUE, IKE, MAE, RED, SAL, reds


def play(campaign, kind, person, *terms, counts=(1, 0), story=""):
    return campaign.run(turns.play_scene, Terms(kind, person, *terms), story, lambda need: reds(need, counts))


def standing(campaign):
    now = campaign.read(table.load)
    return now.act, now.up.name


@pytest.fixture
def seated(campaign):
    campaign.run(roster.add_all, GAME, (SAL, IKE, MAE))
    return campaign


def test_a_new_campaign_has_rep_for_winning_and_tiring(campaign):
    rules = campaign.read(settings.house_rules, GAME)
    assert (rules.winner_rep, rules.tiring, rules.endgame_rep) == (1, "on", 10)


def test_an_act_ends_when_everyone_has_played_and_a_deleted_scene_gives_its_turn_back(seated):
    play(seated, SceneKind.FREE_PLAY, MAE.id)
    play(seated, SceneKind.FREE_PLAY, MAE.id)
    assert standing(seated) == (1, SAL.name)
    scene = play(seated, SceneKind.WORK, SAL.id, 2)
    assert standing(seated) == (2, SAL.name)
    seated.run(bouts.delete, scene)
    assert (standing(seated), seated.read(people.get, GAME, SAL.id).cash) == ((1, SAL.name), SAL.cash)


def test_overruling_and_retelling_a_scene_post_its_outcome_once(seated):
    scene = play(seated, SceneKind.TRAINING, SAL.id, 2, "Power", counts=(0, 0))
    seated.run(turns.overrule, scene, won=True)
    seated.run(turns.retell, scene, "He finds his hook.")
    assert [(each.account, each.amount) for each in seated.read(statement.changes, SAL.id)] == [
        ("Power", 1),
        ("Cash", -2),
    ]
    assert seated.read(bouts.load_any, scene).state.plan.text == "He finds his hook."


def test_a_trait_that_is_typed_over_goes_in_the_ledger(seated):
    seated.run(roster.save, GAME, replace(SAL, cover=5))
    assert [(each.account, each.amount) for each in seated.read(statement.changes, SAL.id)] == [("Cover", 3)]


def test_the_endgame_has_no_scenes_and_its_epilogues_wait_for_its_fights(seated):
    seated.run(turns.begin_endgame, entropy.chance(1))
    with pytest.raises(Illegal, match="only its fights and the epilogues"):
        play(seated, SceneKind.FREE_PLAY, SAL.id)
    with pytest.raises(Illegal, match="after the endgame’s last fight"):
        play(seated, SceneKind.EPILOGUE, SAL.id)


def evening(path, bets=(), ike=IKE, mae=MAE):
    """All that is shown or printed for the whole table, after a fight and again after a scene."""
    with Campaign.create(path) as campaign:
        campaign.run(roster.add_all, GAME, (SAL, ike, mae))
        play(campaign, SceneKind.WORK, SAL.id, 2)
        fight = campaign.run(bouts.book, GAME, FightPlan(boxers=(1, 2), bets=bets))
        campaign.run(bouts.answer, GAME, fight, Fought(Round(RED, 5)), "")
        campaign.run(finalising.finalise, fight)
        shown = [players_table(campaign.read(table.load), campaign.read(bouts.load_any, fight))]
        scene = play(campaign, SceneKind.SOOTHE, MAE.id, 1)
        now = campaign.read(table.load)
        shown.append(players_table(now, campaign.read(bouts.load_any, scene)))
        chapters = campaign.read(table.chapters, campaign.read(table.timelines)[-1])
        everyone = roster_list(GAME.name, campaign.read(people.everyone, GAME), now.rules, Audience.PLAYER)
        printed = [in_every_format(each) for each in (chronicle(chapters, Audience.PLAYER), everyone)]
        return (shown, printed), [each.boxer.cash for each in now.seats], chronicle(chapters, Audience.GM)


def test_no_bet_or_other_secret_changes_what_the_table_is_shown(tmp_path):
    plain, cash, gm_copy = evening(tmp_path / "plain.gmc")
    secrets = replace(IKE, rep=9, cash=70, notes="SECRET"), replace(MAE, notes="SECRET")
    shown, cash_after_bets, with_bets = evening(
        tmp_path / "bets.gmc", (Bet(1, BLUE, 3), Bet(3, RED, 4)), *secrets
    )
    assert (cash, cash_after_bets) == ([11, 4], [8, 8])
    assert [panel.figures[2].text for panel in shown[0][-1].panels] == ["11", "4"]
    assert shown == plain
    assert "4 on Sal Romero" in repr(with_bets)
    assert "4 on Sal Romero" not in repr(gm_copy)
