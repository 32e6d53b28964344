"""Card parts that involve delegates. They do nothing at a table without Turmoil."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.verdict import Breach, Fix, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, Requirement, Trigger
from trackers.mars.engine.cards.measure import Amount, Measure, View, describe_amount, evaluate
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.turmoil.committee import (
    BecameLeader,
    add_delegates,
    available_delegates,
    committee,
    send,
    take_delegates,
    update_counts,
    update_party,
)
from trackers.mars.expansions.turmoil.shapes import (
    CLOCKWISE,
    BanChoice,
    DelegatesChoice,
    PartyId,
    RecruitChoice,
    TurmoilRule,
    turmoil_in,
)
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import NEUTRAL

DELEGATES_FOR_A_REQUIREMENT = 2


@dataclass(frozen=True)
class BackedBy(Requirement):
    party: PartyId

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (turmoil := turmoil_in(play.state)) and turmoil.ruling_party != self.party:
            has = turmoil.parties[self.party].delegates.get(play.player, 0)
            if has < DELEGATES_FOR_A_REQUIREMENT:
                needs = DELEGATES_FOR_A_REQUIREMENT
                yield breach(TurmoilRule.NEEDS_PARTY, party=self.party, needs=needs, has=has)


class IsChairman(Requirement):
    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (turmoil := turmoil_in(play.state)) and turmoil.chairman != play.player:
            yield breach(TurmoilRule.NEEDS_CHAIR, Fix("turmoil.chairman", play.player))


class PartyLeaders(Measure):
    def of(self, view: View) -> int:
        return len(turmoil.led_by(view.player)) if (turmoil := turmoil_in(view.state)) else 0


class PartiesJoined(Measure):
    def of(self, view: View) -> int:
        if (turmoil := turmoil_in(view.state)) is None:
            return 0
        return sum(turmoil.parties[id].delegates.get(view.player, 0) > 0 for id in CLOCKWISE)


class SeatedDelegates(Measure):
    def of(self, view: View) -> int:
        return turmoil.seated(view.player) if (turmoil := turmoil_in(view.state)) else 0


class OnLeading(Trigger):
    watches = (BecameLeader,)


def _require_delegates(play: MarsPlay, needs: int) -> int:
    """Report any shortfall, and return how many can be sent."""
    if (has := available_delegates(committee(play.state), play.player)) < needs:
        play.report(breach(TurmoilRule.TOO_FEW_DELEGATES, needs=needs, has=has))
    return min(needs, has)


@dataclass(frozen=True)
class SendDelegates(Effect):
    """All go to one party, unless `apart` is set."""

    count: Amount
    apart: bool = False

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if turmoil_in(play.state) is None:
            return
        if count := _require_delegates(play, evaluate(self.count, play.view(cause))):
            for group in [1] * count if self.apart else [count]:
                if choice := play.choose(_ask_party(group)):
                    send(play, play.player, choice.party, choice.count, cause.reason)

    def describe(self) -> Phrase:
        variant = "apart" if self.apart else "one" if self.count == 1 else ""
        return describe_amount(self.count, lambda count: self.phrase(variant, count=count))


def _ask_party(count: int) -> Ask[DelegatesChoice]:
    return Ask(
        Phrase("send_delegates", {"count": count}),
        [DelegatesChoice(party=party, count=count) for party in CLOCKWISE],
        of_kind(DelegatesChoice),
        lambda choice: [] if choice.count == count else [breach(Rule.WRONG_AMOUNT, amount=count)],
    )


def _member_faults(play: MarsPlay, party: PartyId, owner: str) -> Iterator[Breach]:
    if committee(play.state).parties[party].members(owner) < 1:
        yield impossible(TurmoilRule.NO_SUCH_DELEGATE, party=party, player=owner)


class BanDelegate(Effect):
    """Remove any delegate except a leader. If there is none, nothing happens."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (turmoil := turmoil_in(play.state)) is None:
            return
        targets = [
            BanChoice(party=party, player=owner)
            for party in CLOCKWISE
            for owner in sorted(turmoil.parties[party].delegates)
            if turmoil.parties[party].members(owner) > 0
        ]
        ask = Ask(
            Phrase("remove_delegate"),
            targets,
            of_kind(BanChoice),
            lambda choice: _member_faults(play, choice.party, choice.player),
            target=lambda choice: play.target(
                f"turmoil.parties.{choice.party}.delegates.{choice.player}", -1
            ),
        )
        if choice := play.choose(ask):
            add_delegates(play, choice.player, choice.party, -1, cause.reason)
            update_party(play, choice.party, cause.reason)


class RecruitDelegate(Effect):
    """Replace a neutral delegate, except a leader, with one of the player's."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (turmoil := turmoil_in(play.state)) is None or not _require_delegates(play, 1):
            return
        ask = Ask(
            Phrase("replace_delegate"),
            [RecruitChoice(party=id) for id in CLOCKWISE if turmoil.parties[id].members(NEUTRAL)],
            of_kind(RecruitChoice),
            lambda choice: _member_faults(play, choice.party, NEUTRAL),
            if_none_legal=[breach(TurmoilRule.NO_NEUTRAL_DELEGATE)],
        )
        if choice := play.choose(ask):
            add_delegates(play, NEUTRAL, choice.party, -1, cause.reason)
            send(play, play.player, choice.party, 1, cause.reason)


class TakeTheChair(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (turmoil := turmoil_in(play.state)) is None:
            return
        if turmoil.chairman != NEUTRAL:
            play.report(breach(TurmoilRule.CHAIRMAN_NOT_NEUTRAL, player=turmoil.chairman))
        if take_delegates(play, play.player, _require_delegates(play, 1), cause.reason):
            play.set("turmoil.chairman", play.player, cause.reason)
            update_counts(play, cause.reason)
