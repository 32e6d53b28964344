"""Effects on stacks, Terrain, Strongholds and Accessories."""

from dataclasses import replace
from itertools import count

from trackers.core.model.verdict import Phrase
from trackers.guardians.cards.lookup import FACE_DOWN, ids_of
from trackers.guardians.engine import movement, settlement
from trackers.guardians.engine.ability_sources import AbilitySource, table_sources
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.board_targets import spaces_of_kind, stacks_of_kind
from trackers.guardians.engine.card_copies import source_label
from trackers.guardians.engine.effects.effects import pay
from trackers.guardians.engine.shield_capture import lose_stack
from trackers.guardians.model.board import SEATS, SeatId
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import MAX_ACCESSORIES, MAX_UPGRADES
from trackers.guardians.parts import board

VOODOO_HATS = "voodoo_hat", "little_voodoo_hat", "10_gallon_voodoo_hat"


@apply_effect.register
def pick_stack(effect: board.PickStack, run: Activation) -> None:
    owners = stacks_of_kind(run.play.state, run.player, effect.stacks)
    if not owners:
        run.play.refuse(Rule.NO_TARGET, card=run.card)
    labels: dict[str, Phrase] = {
        space: Phrase("stack", {"player": seat, "space": space}) for space, seat in owners.items()
    }
    answer = run.play.ask_labelled(run.question("which_stack"), labels)
    run.space, run.stack_of = next(pair for pair in owners.items() if pair[0] == answer)


@apply_effect.register
def for_each_stack(effect: board.ForEachStack, run: Activation) -> None:
    for space, seat in stacks_of_kind(run.play.state, run.player, effect.stacks).items():
        replace(run, space=space, stack_of=seat).run(effect.effects)


@apply_effect.register
def if_space(effect: board.IfSpace, run: Activation) -> None:
    if run.target_space in spaces_of_kind(run.play.state, run.player, effect.spaces):
        run.run(effect.effects)


@apply_effect.register
def discard_creature(effect: board.DiscardCreature, run: Activation) -> None:
    for seat in [run.stack_of] if run.stack_of else SEATS:
        if run.space in run.play.state.players[seat].stacks and _was_last_creature(run, seat):
            lose_stack(run.play, seat, run.target_space, run.reason, assumed=True)


@apply_effect.register
def wipe_out(effect: board.WipeOut, run: Activation) -> None:
    lose_stack(run.play, run.seat("enemy"), run.target_space, run.reason, assumed=True)


@apply_effect.register
def needs_no_terrain(effect: board.NeedsNoTerrain, run: Activation) -> None:
    run.play.set(f"players.{run.player}.stacks.{run.space}.starved", True, run.reason)


@apply_effect.register
def remove_terrain(effect: board.RemoveTerrain, run: Activation) -> None:
    run.play.set(f"terrain.{run.target_space}", None, run.reason)


@apply_effect.register
def turn_terrain_down(effect: board.TurnTerrainDown, run: Activation) -> None:
    terrain = replace(run.play.state.terrain[run.target_space], card=FACE_DOWN)
    run.play.set(f"terrain.{run.target_space}", terrain, run.reason)


@apply_effect.register
def replace_terrain(effect: board.ReplaceTerrain, run: Activation) -> None:
    settlement.put_terrain(run.play, run.player, run.target_space, None, run.reason)


@apply_effect.register
def raze(effect: board.Raze, run: Activation) -> None:
    movement.raze(run.play, run.target_space, run.reason)


@apply_effect.register
def rebuild(effect: board.Rebuild, run: Activation) -> None:
    play, space = run.play, run.target_space
    play.set(f"strongholds.{space}.rubble", False, run.reason)
    if space in play.state.players[run.player].stacks:
        run.run([board.DiscardCreature()])
    elif _was_last_creature(run, run.player):
        play.put_garrison(run.player, space, False, run.reason)


@apply_effect.register
def abandon(effect: board.Abandon, run: Activation) -> None:
    run.play.put_stack(run.player, run.target_space, None, run.reason)
    run.play.put_garrison(run.player, run.target_space, False, run.reason)


@apply_effect.register
def destroy_upgrade(effect: board.DestroyUpgrade, run: Activation) -> None:
    stronghold = run.play.state.strongholds[run.target_space]
    card = run.play.ask(run.question("which_card"), list(dict.fromkeys(stronghold.upgrades)))
    if card == stronghold.upgrade:
        run.play.set(f"strongholds.{run.space}.upgrade", None, run.reason)
    else:
        others = tuple(other for other in stronghold.extra_upgrades if other != card)
        run.play.set(f"strongholds.{run.space}.extra_upgrades", others, run.reason)


@apply_effect.register
def add_upgrade(effect: board.AddUpgrade, run: Activation) -> None:
    stronghold = run.play.state.strongholds[run.target_space]
    cards = [id for id in ids_of(run.play.state.box, "upgrade") if id not in stronghold.upgrades]
    if not cards or len(stronghold.extra_upgrades) == MAX_UPGRADES:
        run.play.refuse(Rule.NO_TARGET, card=run.card)
    card = run.play.ask(run.question("which_card"), cards)
    upgrades = (*stronghold.extra_upgrades, card)
    run.play.set(f"strongholds.{run.space}.extra_upgrades", upgrades, run.reason)
    run.play.show_reminder(card)


@apply_effect.register
def take_accessory(effect: board.TakeAccessory, run: Activation) -> None:
    play, enemy = run.play, run.seat("enemy")
    accessories = [source for source in _accessories(run) if source.player == enemy]
    if not (source := _pick_card(run, run.question("accessory_taken"), accessories, may_stop=True)):
        return
    before = play.state.players
    _discard(run, source)
    cards = (*before[run.player].accessories, source.card)[-MAX_ACCESSORIES:]
    play.set(f"players.{run.player}.accessories", cards, run.reason)
    tokens = before[enemy].tokens.get(source.card)
    if tokens and source.card not in play.state.players[enemy].accessories:
        run.play.set(f"players.{run.player}.tokens.{source.card}", tokens, run.reason)


@apply_effect.register
def discard_accessories(effect: board.DiscardAccessories, run: Activation) -> None:
    for number in count(1):
        hats = (source for source in table_sources(run.play.state) if source.card in VOODOO_HATS)
        cards = [*_accessories(run), *hats]
        if number == 1 and not cards:
            run.play.refuse(Rule.NO_TARGET, card=run.card)
        question = run.question("card_discarded", number=number)
        if not (source := _pick_card(run, question, cards, may_stop=number > 1)):
            return
        pay(run, 1)
        _discard(run, source)
        if not run.play.stones_of(run.player):
            return


def _was_last_creature(run: Activation, owner: SeatId) -> bool:
    run.play.show("creature_discarded", card=run.card, player=owner, space=run.space)
    return run.play.ask_yes_no("was_last_discarded", card=run.card, player=owner, space=run.space)


def _accessories(run: Activation) -> list[AbilitySource]:
    sources = (source for source in table_sources(run.play.state) if not source.effect)
    return [source for source in sources if run.play.card(source.card).kind == "accessory"]


def _pick_card(
    run: Activation, question: Phrase, cards: list[AbilitySource], *, may_stop: bool
) -> AbilitySource | None:
    labels = {source.key: source_label(run.play, source) for source in cards}
    key = run.play.ask_labelled(question, labels | ({"none": Phrase("none")} if may_stop else {}))
    return next((source for source in cards if source.key == key), None)


def _discard(run: Activation, source: AbilitySource) -> None:
    if source.effect:
        run.play.set(f"effects.{source.key}", None, run.reason)
    else:
        remaining = list(run.play.state.players[source.player].accessories)
        remaining.remove(source.card)
        run.play.set(f"players.{source.player}.accessories", tuple(remaining), run.reason)
