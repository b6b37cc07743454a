"""Everything that players can be given of a bout, for the tests that look for secrets in it."""

from gm_companion.documents import posts, show_posts, shows, votes
from gm_companion.documents.characters import character_sheet
from gm_companion.documents.formats import BY_EXTENSION, markdown, paper
from gm_companion.documents.model import Audience
from gm_companion.documents.roster import roster_list
from gm_companion.documents.screen.boards import bill_of, board_of
from gm_companion.registry import documents_for, rules_of
from gm_companion.registry import documents_of as documents_of_bout
from gm_companion.rules.narration import NO_NARRATION
from gm_companion.rules.profiles import Profile


def documents_of(bout, audience, *, extras=True):
    own, documents, booking = (
        documents_of_bout(bout),
        documents_for(bout.game),
        rules_of(bout).booking(bout.state),
    )
    night = show_posts.Night(booking.setting, [bout], NO_NARRATION)
    return [
        own.played(bout, audience),
        own.blank(bout, audience),
        *(choice.build(audience) for choice in own.extras(bout) if extras),
        *(
            character_sheet(bout.game, person, booking.rules, Profile(), audience)
            for person in booking.people
        ),
        documents.rules_card(booking.rules, audience),
        roster_list(bout.game, booking.people, booking.rules, audience),
        *(choice.build(audience) for choice in shows.show_choices(booking.setting, [bout])),
        posts.brief_post(bout, audience),
        posts.update_post(bout, 0, audience),
        posts.recap_post(bout, audience),
        posts.log_post(bout, audience),
        votes.vote_post(bout, audience),
        show_posts.results_post(night, audience),
        show_posts.show_recap(night, audience),
    ]


def in_every_format(document):
    return [
        *(render(document) for render in BY_EXTENSION.values()),
        *markdown.discord_pieces(document),
        paper.as_json(document, paper.Setup()),
    ]


def pictures(bout):
    setting = rules_of(bout).booking(bout.state).setting
    return board_of(bout, lambda person: Profile()), bill_of(setting, [bout], lambda person: Profile())


def output_for(bout, audience, *, extras=True):
    """Every document in every format, with the account and the pictures of the player screen."""
    written = (text for each in documents_of(bout, audience, extras=extras) for text in in_every_format(each))
    return "\n".join((*written, repr(documents_of_bout(bout).account(bout, audience)), repr(pictures(bout))))


def player_output(bout, *, extras=True):
    return output_for(bout, Audience.PLAYER, extras=extras)
