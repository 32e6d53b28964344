"""The Terraforming Committee: moving delegates, and updating leaders and the dominant party."""

from collections.abc import Iterator, Sequence

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect, GameEvent, Trigger
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.turmoil.shapes import (
    CLOCKWISE,
    NEUTRAL_DELEGATES,
    PLAYER_DELEGATES,
    Party,
    PartyId,
    Turmoil,
    turmoil_in,
)
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import NEUTRAL


class BecameLeader(GameEvent):
    pass


def committee(state: MarsState) -> Turmoil:
    """Only for rules that run while Turmoil is in play."""
    turmoil = turmoil_in(state)
    assert turmoil is not None
    return turmoil


def in_reserve(turmoil: Turmoil, owner: str) -> int:
    supply = NEUTRAL_DELEGATES if owner == NEUTRAL else PLAYER_DELEGATES
    return supply - turmoil.seated(owner) - turmoil.lobby.get(owner, 0)


def available_delegates(turmoil: Turmoil, owner: str) -> int:
    return in_reserve(turmoil, owner) + turmoil.lobby.get(owner, 0)


def take_delegates(play: MarsPlay, owner: str, count: int, reason: Reason) -> int:
    """Returns how many can be sent. The lobby's delegate is used only if the reserve runs out."""
    turmoil = committee(play.state)
    if count > in_reserve(turmoil, owner) and turmoil.lobby.get(owner):
        play.set(f"turmoil.lobby.{owner}", 0, reason)
    return min(count, available_delegates(turmoil, owner))


def send(play: MarsPlay, owner: str, party: PartyId, count: int, reason: Reason) -> None:
    add_delegates(play, owner, party, take_delegates(play, owner, count, reason), reason)
    update_party(play, party, reason)


def add_delegates(play: MarsPlay, owner: str, party: PartyId, count: int, reason: Reason) -> None:
    """A negative count returns delegates to the reserve. Call `update_party` afterwards."""
    current = committee(play.state).parties[party].delegates.get(owner, 0)
    play.set(f"turmoil.parties.{party}.delegates.{owner}", current + count or None, reason)


def update_party(play: MarsPlay, party: PartyId, reason: Reason) -> None:
    """Update the leader, dominant party, reserves and influence after a change in `party`."""
    turmoil = committee(play.state)
    leader = leader_of(turmoil.parties[party], play.state.seats_from(play.mover))
    play.set(f"turmoil.parties.{party}.leader", leader, reason)
    play.set("turmoil.dominant_party", largest_party(turmoil, turmoil.dominant_party), reason)
    update_counts(play, reason)
    if leader not in (None, NEUTRAL, turmoil.parties[party].leader):
        play.announce(BecameLeader(), leader)


def leader_of(party: Party, seats: Sequence[str]) -> str | None:
    """A tie keeps the current leader. Among tied challengers, the first in `seats` wins."""
    if not party.size:
        return None
    rivals = [party.leader or seats[0], *seats, NEUTRAL]
    return max(rivals, key=lambda owner: party.delegates.get(owner, 0))


def largest_party(turmoil: Turmoil, first: PartyId) -> PartyId:
    """A tie goes to `first`, or else to the nearest party clockwise from it."""
    index = CLOCKWISE.index(first)
    return max(CLOCKWISE[index:] + CLOCKWISE[:index], key=lambda id: turmoil.parties[id].size)


def next_clockwise(party: PartyId) -> PartyId:
    return CLOCKWISE[(CLOCKWISE.index(party) + 1) % len(CLOCKWISE)]


def outdated_counts(play: MarsPlay) -> Iterator[tuple[str, int]]:
    """The reserves and influences that need updating. They are stored only for display."""
    turmoil = committee(play.state)
    for owner in (*play.state.players, NEUTRAL):
        if (remaining := in_reserve(turmoil, owner)) != turmoil.reserve.get(owner):
            yield f"turmoil.reserve.{owner}", remaining
    for player in play.state.players:
        influence = INFLUENCE.of(View(play.state, play.rulebook, player))
        if influence != turmoil.influence.get(player):
            yield f"turmoil.influence.{player}", influence


def update_counts(play: MarsPlay, reason: Reason) -> None:
    for key, value in outdated_counts(play):
        play.set(key, value, reason)


class Influence(Measure):
    def of(self, view: View) -> int:
        if (turmoil := turmoil_in(view.state)) is None:
            return 0
        player, dominant = view.player, turmoil.parties[turmoil.dominant_party]
        posts = (turmoil.chairman == player) + (dominant.leader == player)
        cards = view.rulebook.deck.cards_with(ExtraInfluence, view.me)
        return posts + (dominant.members(player) > 0) + len(cards)


INFLUENCE = Influence()


class _UpdateCounts(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if turmoil_in(play.state):
            update_counts(play, cause.reason)


class ExtraInfluence(Trigger):
    """Triggers on its own card, so that the state shows the new influence immediately."""

    watches = (CardPlayed,)

    def __init__(self) -> None:
        super().__init__(_UpdateCounts())

    def fire_count(self, game_event: CardPlayed) -> int:
        return self in game_event.card.perks

    def describe(self) -> Phrase:
        return self.phrase()
