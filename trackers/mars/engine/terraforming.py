"""Raising global parameters and placing tiles. Each can trigger the other."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause
from trackers.mars.engine.cards.game_events import ParameterRaised, TilePlaced
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.cards.perks import OceanBonus
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.payment.late_costs import choose_place
from trackers.mars.engine.placement import OCEAN_AREA, PlacementRule, SpaceCheck, SpaceChecker
from trackers.mars.engine.play import MarsPlay, PendingTile, Stage
from trackers.mars.engine.rulebook.expansion import nothing
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment, SpaceChoice
from trackers.mars.model.state import OCEANS, Tile
from trackers.mars.model.vocabulary import OCEAN, RESOURCES, Parameter, Placeable, TileKind

MEGACREDITS_PER_OCEAN = 2
BONUS_STEP = Reason("bonus_step")
RAISED_BY: dict[str, Parameter] = {"ocean": "oceans", "greenery": "oxygen"}
UNPAID = (Rule.NOT_ENOUGH, Rule.FEE_UNPAID)


def raise_parameter(play: MarsPlay, parameter: Parameter, steps: int, reason: Reason) -> None:
    """Steps past the maximum, or on a track that is not in play, are ignored and earn nothing."""
    if (track := play.rulebook.tracks.get(parameter)) is None:
        return
    start = play.state.level(parameter)
    play.shift(parameter, max(steps, 0) * track.scale.step, reason)
    reward_steps(play, parameter, start, reason)


def reward_steps(play: MarsPlay, parameter: Parameter, start: int, reason: Reason) -> None:
    """Give the TR and track bonuses for a parameter that has just risen from `start`."""
    track = play.rulebook.tracks[parameter]
    step = track.scale.step
    if not (reached := range(start + step, play.state.level(parameter) + 1, step)):
        return
    if not play.for_nobody:
        play.raise_rating(play.player, len(reached), reason)
    play.announce(ParameterRaised(parameter, len(reached)))
    for level in reached:
        for bonus in track.bonuses.get(level, ()):
            if bonus.terraforms or not play.for_nobody:
                bonus.apply(play, play.cause(BONUS_STEP))


def terraforming_shortfalls(view: View) -> Iterator[Phrase]:
    """A solo game needs every track at its maximum, even one without `ends_game`."""
    for track in view.rulebook.tracks.values():
        if (level := view.state.level(track.id)) < track.scale.most:
            yield Phrase(f"{track.id}_short", {"has": level, "needs": track.scale.most})


def space_checker(
    play: MarsPlay, placement: PlacementRule, card: str = "", extra_faults: SpaceCheck = nothing
) -> SpaceChecker:
    """For the acting player, with the expansions' space restrictions."""
    state, player, space_restrictions = play.state, play.player, play.rulebook.space_restrictions

    def all_faults(space: Space) -> Iterator[Breach]:
        for restriction in space_restrictions:
            yield from restriction(state, player, space)
        yield from extra_faults(space)

    return SpaceChecker(
        play.surface, player, placement, card, all_faults if space_restrictions else extra_faults
    )


def queue_tile(play: MarsPlay, tile: PendingTile) -> None:
    if play.state.tracking == "counters":
        # With no map, a tile only raises its parameter.
        if parameter := RAISED_BY.get(tile.piece):
            raise_parameter(play, parameter, 1, tile.cause.reason)
        return
    play.pending_tiles.append(tile)
    play.defer(Stage.TILES, lambda: _place_next(play))


def _place_next(play: MarsPlay) -> None:
    # Place tiles in the order that the move lists them, since order can change their bonuses.
    pieces: list[str] = [tile.piece for tile in play.pending_tiles]
    given = play.peek_choice(
        lambda given_choice: isinstance(given_choice, SpaceChoice) and given_choice.tile in pieces
    )
    index = pieces.index(given.tile) if isinstance(given, SpaceChoice) else 0
    pending = play.pending_tiles.pop(index)
    if pending.piece == "ocean" and play.state.oceans == OCEANS.most:
        return
    with play.acting(pending.cause.player, for_nobody=pending.cause.for_nobody):
        place_all = partial(_place_all, pending, tuple(play.pending_tiles))
        ask = ask_tile_space(play, pending)
        if choice := choose_place(play, ask, place_all, partial(_gains_key, play)):
            _place_pending(play, pending, choice)


def _place_pending(play: MarsPlay, pending: PendingTile, choice: SpaceChoice) -> None:
    if pending.piece == "land_claim":
        play.set(f"claims.{choice.space}", play.player, pending.cause.reason)
    else:
        space = play.rulebook.spaces[choice.space]
        place(play, pending.piece, space, pending.cause.reason, choice.payment)


def _place_all(
    first: PendingTile, later: Iterable[PendingTile], trial: MarsPlay, choice: SpaceChoice
) -> None:
    for tile in later:
        queue_tile(trial, tile)
    _place_pending(trial, first, choice)


def _gains_key(play: MarsPlay, choice: SpaceChoice) -> Hashable:
    """A key that is equal for spaces that give the same cards and production.

    A land tile also limits where later tiles go, so each of its spaces gets its own key.
    """
    if play.pending_tiles and choice.tile != "ocean":
        return choice.space
    bonuses = play.rulebook.spaces[choice.space].bonuses
    return tuple((bonus, count) for bonus, count in bonuses.items() if bonus not in RESOURCES)


def place(
    play: MarsPlay, kind: TileKind, space: Space, reason: Reason, payment: Payment | None = None
) -> None:
    owner, claimant = None if kind == "ocean" else play.player, play.state.claims.get(space.id)
    play.set(f"tiles.{space.id}", Tile(kind=kind, owner=owner), reason)
    play.set(f"claims.{space.id}", None, reason)
    play.placed_spaces.append(space.id)
    if not play.for_nobody:
        resolve_space(play, space, payment)
    if kind == "ocean":
        raise_parameter(play, "oceans", 1, reason)
    elif kind == "greenery" and _may_terraform(play):
        raise_parameter(play, "oxygen", 1, reason)
    play.announce(TilePlaced(kind, space, claimant))


def resolve_space(play: MarsPlay, space: Space, payment: Payment | None = None) -> None:
    """Charge the space's price, and give its printed bonus and the M€ for adjacent oceans."""
    if space.cost or payment:
        # The placement's earnings may pay the price.
        play.defer(Stage.AFTER_TILES, lambda: make_bill(play, space.cost).pay(payment, space.id))
    earn_printed_bonus(play, space)
    if oceans := play.surface.count_around(space.id, OCEAN):
        per_ocean = MEGACREDITS_PER_OCEAN + sum(perk.extra for perk in play.perks(OceanBonus))
        reason = Reason("adjacent_oceans", space.id)
        play.gain(play.player, "megacredits", oceans * per_ocean, reason)


def earn_printed_bonus(play: MarsPlay, space: Space) -> None:
    cause = Cause(play.player, Reason("placement_bonus", space.id))
    for bonus, amount in space.bonuses.items():
        if bonus in RESOURCES:
            play.gain(play.player, bonus, amount, cause.reason)
        elif bonus == "cards":
            play.draw(play.player, amount, cause.reason)
        elif bonus != "ocean":
            effects = [*play.rulebook.space_bonuses[bonus]] * amount
            allowed = [e for e in effects if _may_terraform(play) or not e.terraforms]
            play.apply_effects(allowed, cause)
        elif _may_terraform(play):
            queue_tile(play, PendingTile("ocean", OCEAN_AREA, cause, debt=space.cost))


def _may_terraform(play: MarsPlay) -> bool:
    """A final greenery raises no parameter, even in a solo game that is short of its goal."""
    return play.move.type != "final_greenery"


def _price_and_bonus_faults(play: MarsPlay, pending: PendingTile, space: Space) -> list[Breach]:
    """The breaches if the player could not pay for this space, or could not take its bonus."""
    kind, due = pending.piece, space.cost + pending.debt
    is_plain = play.rulebook.space_bonuses.keys().isdisjoint(space.bonuses)
    if kind == "land_claim" or play.for_nobody:
        return []
    if is_plain and (not due or make_bill(play, due).is_affordable()):
        return []

    def place_and_pay(trial: MarsPlay) -> None:
        place(trial, kind, space, pending.cause.reason)
        make_bill(trial, pending.debt).pay(None)

    faults = play.simulate(place_and_pay).breaches
    return [fault for fault in faults if not is_plain or fault.code in UNPAID]


def ask_tile_space(play: MarsPlay, pending: PendingTile) -> Ask[SpaceChoice]:
    placement, card = pending.placement, pending.cause.card
    checker = space_checker(play, placement, card, partial(_price_and_bonus_faults, play, pending))
    # If no space covers the debt, it was already reported for the earlier tile.
    if pending.debt and not checker.has_room():
        checker = space_checker(play, placement, card)
    return ask_space(play, "space", pending.piece, play.surface.free_spaces(), checker.faults)


def ask_space(
    play: MarsPlay, question: str, piece: Placeable, spaces: Iterable[Space], faults: SpaceCheck
) -> Ask[SpaceChoice]:
    return Ask(
        Phrase(question, {"tile": piece}),
        (SpaceChoice(tile=piece, space=space.id) for space in spaces),
        of_kind(SpaceChoice, tile=piece),
        lambda choice: faults(play.rulebook.spaces[choice.space]),
        if_none_legal=[breach(Rule.NO_LEGAL_SPACE, tile=piece)],
        places_piece=True,
    )
