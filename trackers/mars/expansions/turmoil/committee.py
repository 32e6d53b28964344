"""The Terraforming Committee: moving delegates, and the leaders and dominance that follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
    """For the rules that run only while the box is in play."""
    turmoil = turmoil_in(state)
    assert turmoil is not None
    return turmoil


def in_reserve(turmoil: Turmoil, owner: str) -> int:
    supply = NEUTRAL_DELEGATES if owner == NEUTRAL else PLAYER_DELEGATES
    return supply - turmoil.seated(owner) - turmoil.lobby.get(owner, 0)


def to_send(turmoil: Turmoil, owner: str) -> int:
    return in_reserve(turmoil, owner) + turmoil.lobby.get(owner, 0)


def call_up(play: MarsPlay, owner: str, count: int, reason: Reason) -> int:
    """How many of these there are to send. The lobby's goes only when the reserve runs out."""
    turmoil = committee(play.state)
    if count > in_reserve(turmoil, owner) and turmoil.lobby.get(owner):
        play.set(f"turmoil.lobby.{owner}", 0, reason)
    return min(count, to_send(turmoil, owner))


def send(play: MarsPlay, owner: str, party: PartyId, count: int, reason: Reason) -> None:
    seat(play, owner, party, call_up(play, owner, count, reason), reason)
    settle(play, party, reason)


def seat(play: MarsPlay, owner: str, party: PartyId, count: int, reason: Reason) -> None:
    """A negative count goes back to the reserve. Nothing is settled yet."""
    there = committee(play.state).parties[party].delegates.get(owner, 0)
    play.set(f"turmoil.parties.{party}.delegates.{owner}", there + count or None, reason)


def settle(play: MarsPlay, party: PartyId, reason: Reason) -> None:
    """After a change in this party."""
    turmoil = committee(play.state)
    leader = leader_of(turmoil.parties[party], play.state.seats_from(play.mover))
    play.set(f"turmoil.parties.{party}.leader", leader, reason)
    play.set("turmoil.dominant_party", largest(turmoil, turmoil.dominant_party), reason)
    recount(play, reason)
    if leader not in (None, NEUTRAL, turmoil.parties[party].leader):
        play.announce(BecameLeader(), leader)


def leader_of(party: Party, seats: Sequence[str]) -> str | None:
    """A tie leaves the leader in place. Among those who overtake, the first of these seats wins."""
    if not party.size:
        return None
    rivals = [party.leader or seats[0], *seats, NEUTRAL]
    return max(rivals, key=lambda owner: party.delegates.get(owner, 0))


def largest(turmoil: Turmoil, first: PartyId) -> PartyId:
    """A tie goes to this party, or else to the nearest clockwise from it."""
    at = CLOCKWISE.index(first)
    return max(CLOCKWISE[at:] + CLOCKWISE[:at], key=lambda id: turmoil.parties[id].size)


def next_clockwise(party: PartyId) -> PartyId:
    return CLOCKWISE[(CLOCKWISE.index(party) + 1) % len(CLOCKWISE)]


def tallies(play: MarsPlay) -> Iterator[tuple[str, int]]:
    """Of the figures that the state shows but no rule reads, those that are out of date."""
    turmoil = committee(play.state)
    for owner in (*play.state.players, NEUTRAL):
        if (left := in_reserve(turmoil, owner)) != turmoil.reserve.get(owner):
            yield f"turmoil.reserve.{owner}", left
    for player in play.state.players:
        influence = INFLUENCE.of(View(play.state, play.rulebook, player))
        if influence != turmoil.influence.get(player):
            yield f"turmoil.influence.{player}", influence


def recount(play: MarsPlay, reason: Reason) -> None:
    for key, figure in tallies(play):
        play.set(key, figure, reason)


class Influence(Measure):
    def of(self, view: View) -> int:
        if (turmoil := turmoil_in(view.state)) is None:
            return 0
        player, dominant = view.player, turmoil.parties[turmoil.dominant_party]
        posts = (turmoil.chairman == player) + (dominant.leader == player)
        cards = view.rulebook.deck.cards_with(ExtraInfluence, view.me)
        return posts + (dominant.members(player) > 0) + len(cards)


INFLUENCE = Influence()


@dataclass(frozen=True)
class _Recount(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if turmoil_in(play.state):
            recount(play, cause.reason)


class ExtraInfluence(Trigger):
    """It watches for its own card, so that the state shows the new figure at once."""

    watches = (CardPlayed,)

    def __init__(self) -> None:
        super().__init__(_Recount())

    def fire_count(self, game_event: CardPlayed) -> int:
        return self in game_event.card.perks

    def describe(self) -> Phrase:
        return self.phrase()
