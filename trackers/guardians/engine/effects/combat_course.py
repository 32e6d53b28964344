"""Ending a combat with no count, starting it again, and changing who defends."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.verdict import Breach, Phrase
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.fighter_status import inflict_fate
from trackers.guardians.engine.combat.creature_moves import apply_combat_start_effects
from trackers.guardians.engine.combat.match_up.lifecycle import close_match_up
from trackers.guardians.engine.combat.outcome import finish_combat
from trackers.guardians.engine.combat.retreat import retreat
from trackers.guardians.engine.combat.survivor_count import heal
from trackers.guardians.engine.lasting_effects import EXPIRED, end_effects, move_stack_effects
from trackers.guardians.engine.movement_limits import barrier_breaches, entry_breaches
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model.board import SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Combat
from trackers.guardians.parts import combat_course

MAX_BID = 99


@apply_effect.register
def retreat_now(effect: combat_course.Retreat, run: Activation) -> None:
    _give_up_space(run, run.seat(effect.retreater))


@apply_effect.register
def enemy_discards(effect: combat_course.EnemyDiscards, run: Activation) -> None:
    """The Storage Hand is not tracked, so nothing changes."""


@apply_effect.register
def repel(effect: combat_course.Repel, run: Activation) -> None:
    combat = run.play.combat
    if combat.against_guardian:
        run.play.refuse(Rule.NO_TARGET, card=run.card)
    run.play.set("combat", None, run.reason)
    retreat(run.play, combat, combat.attacker, None)


@apply_effect.register
def discard_itself(effect: combat_course.DiscardItself, run: Activation) -> None:
    inflict_fate(run.play, run.source.key, "destroyed", run.source.key, run.reason)


@apply_effect.register
def auction(effect: combat_course.Auction, run: Activation) -> None:
    play, lowest_bids = run.play, {run.player: 1, run.seat("enemy"): 2}
    winner = play.ask(
        Phrase("top_bidder", {"card": run.card}),
        list(lowest_bids),
        breaches_of=lambda seat: play.stone_breaches(seat, lowest_bids[seat]),
        label_fact="player",
    )
    lowest = lowest_bids[winner]
    bids = range(lowest, min(max(play.stones_of(winner), lowest), MAX_BID) + 1)
    play.spend(winner, play.ask(Phrase("top_bid", {"player": winner}), bids), run.reason)
    _give_up_space(run, enemy_of(winner))


@apply_effect.register
def trade_stacks(effect: combat_course.TradeStacks, run: Activation) -> None:
    play, here = run.play, run.play.combat.space
    stacks = play.state.players[run.player].stacks
    spaces = [space for space in sorted(stacks) if space != here and not stacks[space].turned]
    if here not in stacks or not spaces:
        play.refuse(Rule.NO_TARGET, card=run.card)

    def breaches_of(space: Space) -> Iterator[Breach]:
        yield from barrier_breaches(play.state, (here, space))
        for start, end in (here, space), (space, here):
            yield from entry_breaches(play.state, run.player, start, [end])

    there = play.ask(run.question("which_space"), spaces, None, breaches_of, "space")
    paths = (here, there), (there, here)
    move_stack_effects(play, run.player, *paths)
    for start, end in paths:
        stack = replace(stacks[start], turned=True, reached_rubble=False)
        play.put_stack(run.player, end, stack, run.reason)
    play.show("stacks_traded", player=run.player, start=here, space=there)


@apply_effect.register
def second_round(effect: combat_course.SecondRound, run: Activation) -> None:
    play = run.play
    close_match_up(play)
    heal(play, play.view(is_final=True), None)
    old, view = play.combat, play.view()
    items = {
        key: replace(played, fighter=None, dispelled=view.source(key) is None)
        for key, played in old.played.items()
        if play.card(played.card).kind == "creature_item"
    }
    _end_first_round_effects(run)
    new = Combat(space=old.space, attacker=old.attacker, origin=old.origin, played=items)
    play.set("combat", new, run.reason)
    play.show("second_round")
    apply_combat_start_effects(play)


def _end_first_round_effects(run: Activation) -> None:
    """What Spells, Guardians and Upgrades did for the whole combat goes on."""
    play, view = run.play, run.play.view()
    end_effects(play, "match_up")
    ended_sources = {*view.fighters, *map(view.command_key, SEATS)}
    for key, effect in sorted(play.state.effects.items()):
        is_of_this_round = effect.source in ended_sources or effect.part is None or effect.named
        has_ended = is_of_this_round and effect.until == "combat"
        # The second round reuses the keys of cards and creatures.
        kept = replace(effect, source=None, fighter=None)
        play.set(f"effects.{key}", None if has_ended else kept, EXPIRED)


def _give_up_space(run: Activation, loser: SeatId) -> None:
    """A side with survivors still beats a side with none."""
    play = run.play
    if play.combat.against_guardian and loser != play.combat.attacker:
        play.refuse(Rule.NO_TARGET, card=run.card)
    close_match_up(play)
    view = play.view(is_final=True)
    wiped_out = [seat for seat in SEATS if not _has_survivors(run, seat)]
    trigger(play, view, "survives", *filter(view.is_unbeaten, view.fighters))
    holder = next((seat for seat in (enemy_of(loser), loser) if seat not in wiped_out), None)
    finish_combat(play, holder, wiped_out, None, assumed_losers=wiped_out)


def _has_survivors(run: Activation, seat: SeatId) -> bool:
    """The hand is hidden, so ask if every creature that was shown has left."""
    view = run.play.view(is_final=True)
    shown = [id for id, fighter in view.fighters.items() if fighter.player == seat]
    is_guardian = view.combat.against_guardian and seat != view.combat.attacker
    is_known = is_guardian or not shown or any(map(view.is_unbeaten, shown))
    return is_known or run.play.ask_yes_no("has_creatures", player=seat)
