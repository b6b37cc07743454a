"""The posts that the GM can choose from just now, and the one on which the dialog opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, runtime_checkable

from gm_companion.campaign.bouts import bouts, log
from gm_companion.campaign.shows import calendar, cards, shows
from gm_companion.campaign.story import narration
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.dialogs.sharing.choices import Group
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents import posts, show_posts, votes
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.show_posts import Night
from gm_companion.documents.shows import is_played_out
from gm_companion.registry import rules_of
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.ids import ShowId


@runtime_checkable
class HasShow(Protocol):
    """A screen that lists shows."""

    def show_in_view(self) -> ShowId | None: ...


@dataclass(frozen=True)
class Posts:
    groups: Sequence[Group]
    likeliest: DocumentChoice
    news: Sequence[DocumentChoice]
    """The posts that bring the players up to date with the open bout."""


def show_in_view(bench: Workbench, bout: Bout[Any] | None) -> ShowId | None:
    """The show of the bout on screen, or the one chosen on the Shows screen, or else the current one."""
    if bout and choices.is_on_screen(bench, bout):
        header = bench.read(bouts.header, bout.id)
        return (
            header.show_id if header and header.show_id and bench.read(shows.find, header.show_id) else None
        )
    screen = bench.screen
    chosen = screen.show_in_view() if screen and screen.isVisible() and isinstance(screen, HasShow) else None
    return chosen or bench.read(calendar.current_show)


def offered(bench: Workbench, bout: Bout[Any] | None) -> Posts:
    night = _night(bench, show_in_view(bench, bout))
    in_play = bout if bout and choices.is_on_screen(bench, bout) else None
    vote = DocumentChoice("Vote on the next plan", partial(votes.vote_post, _to_plan(in_play, night)))
    groups: list[Group] = []
    news: Sequence[DocumentChoice] = ()
    of_screen = choices.of_screen(bench)
    others = choices.groups(bench, bout)
    likeliest = others[0][1][0]
    if bout:
        posted = bench.read(log.shared, bout.id)
        brief = DocumentChoice("The brief", partial(posts.brief_post, bout))
        news = recap, update, _ = (
            DocumentChoice("Recap", partial(posts.recap_post, bout)),
            DocumentChoice("Since the last post", partial(posts.update_post, bout, posted)),
            DocumentChoice("Full log", partial(posts.log_post, bout)),
        )
        groups.append((f"Posts: {choices.title_of(bout)}", (brief, *news)))
        if in_play or not of_screen:
            likeliest = update if 0 < posted < len(bout.entries) else recap if bout.entries else brief
    if night:
        results = DocumentChoice("Results", partial(show_posts.results_post, night))
        story = DocumentChoice("Recap of the show", partial(show_posts.show_recap, night))
        groups.insert(len(groups) if in_play else 0, (f"Posts: {night.setting.show}", (results, story)))
        if is_played_out(night.bouts) and _is_at_the_end(bench, night, in_play, bool(of_screen)):
            likeliest = results
    return Posts([*groups, ("Posts: what next", (vote,)), *others], likeliest, news)


def _night(bench: Workbench, show_id: ShowId | None) -> Night | None:
    if show_id is None:
        return None
    setting = bench.read(shows.get, show_id).setting
    return Night(setting, bench.read(cards.in_full, show_id), bench.read(narration.of_show, show_id))


def _is_at_the_end(bench: Workbench, night: Night, in_play: Bout[Any] | None, has_documents: bool) -> bool:
    """Whether the GM is looking at the show's last bout, at its card, or at nothing else to post."""
    if in_play:
        return in_play.id == night.bouts[-1].id
    screen = bench.screen
    return not has_documents or (isinstance(screen, HasShow) and screen.show_in_view() is not None)


def _to_plan(in_play: Bout[Any] | None, night: Night | None) -> Bout[Any] | None:
    """The bout on screen until it is over, and otherwise the players' next on the card."""
    theirs = filter(show_posts.has_a_player, night.bouts if night else ())
    for bout in (*filter(None, (in_play,)), *theirs):
        if bout.kind is BoutKind.BOUT and rules_of(bout).outcome(bout.state) is None:
            return bout
    return None
