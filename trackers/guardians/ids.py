"""An id that names nothing is malformed input, not a breach. So is a board that cannot exist."""

from collections.abc import Iterator

from trackers.core.shapes import Malformed, require_one_of
from trackers.guardians.library import require_card, stronghold_sets
from trackers.guardians.model import moves
from trackers.guardians.model.board import LANDS, SEATS, SPACES
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Combat, GuardiansState

Named = tuple[str, str | None, tuple[Kind, ...]]
STRONGHOLD_SPACES = [space for space in SPACES if space not in LANDS]


def check_move(state: GuardiansState, move: moves.GuardiansMove) -> None:
    for field, card, kinds in _cards_in(move):
        if card is not None:
            require_card(state.box, card, field, *kinds)
    if isinstance(move, moves.SetUp) and move.stronghold:
        require_one_of(stronghold_sets(state.box), move.stronghold, "stronghold")
    if isinstance(move, moves.CommandCards) and not move.cards:
        raise Malformed("cards", "list_length", least=1, most=len(SEATS))
    for field in ("fighter", "target"):
        if state.combat and (fighter := getattr(move, field, None)):
            _require_fighter(state.combat, fighter, field)


def _cards_in(move: moves.GuardiansMove) -> Iterator[Named]:
    creature: tuple[Kind, ...] = ("creature",)
    match move:
        case moves.SetUp():
            yield "guardian", move.guardian, ("guardian",)
        case moves.Attach():
            yield "card", move.card, ("upgrade", "downgrade")
        case moves.LayTerrain():
            yield "card", move.card, ("terrain",)
        case moves.Fly():
            yield from ((f"creatures.{n}", id, creature) for n, id in enumerate(move.creatures))
        case moves.CommandCards():
            yield from ((f"cards.{seat}", id, ()) for seat, id in move.cards.items())
        case moves.MatchUp():
            yield from ((f"creatures.{seat}", id, creature) for seat, id in move.creatures.items())
        case moves.SecondaryAttack() | moves.RangedAttack() | moves.ShowUnplayed():
            yield "card", move.card, creature
        case moves.Channel():
            yield "channeler", move.channeler, creature


def check_state(state: GuardiansState) -> None:
    _check_board(state)
    for field, card in _cards_on_table(state):
        if card is not None:
            require_card(state.box, card, field)
    for seat, player in state.players.items():
        if player.stronghold:
            sets = stronghold_sets(state.box)
            require_one_of(sets, player.stronghold, f"players.{seat}.stronghold")
    if state.combat:
        _check_combat(state.combat)


def _check_board(state: GuardiansState) -> None:
    for group, spaces in ("strongholds", STRONGHOLD_SPACES), ("terrain", LANDS), ("control", LANDS):
        for space in getattr(state, group):
            require_one_of(spaces, space, f"{group}.{space}")
    for space in STRONGHOLD_SPACES:
        if space not in state.strongholds:
            raise Malformed(f"strongholds.{space}", "required")
    combat = state.combat
    fought_over = combat.space if combat and not combat.against_guardian else None
    for space in SPACES:
        if space != fought_over and all(each.stands_on(space) for each in state.players.values()):
            raise Malformed("players", "shared_space", space=space)


def _cards_on_table(state: GuardiansState) -> Iterator[tuple[str, str | None]]:
    for seat, player in state.players.items():
        yield f"players.{seat}.guardian", player.guardian
        yield from ((f"players.{seat}.channelers", each.card) for each in player.channelers)
    for space, stronghold in state.strongholds.items():
        yield f"strongholds.{space}.upgrade", stronghold.upgrade
        yield f"strongholds.{space}.downgrade", stronghold.downgrade
    yield from ((f"terrain.{space}.card", each.card) for space, each in state.terrain.items())
    for group in ("commands", "fighters") if state.combat else ():
        pieces = getattr(state.combat, group)
        yield from ((f"combat.{group}.{id}.card", each.card) for id, each in pieces.items())


def _check_combat(combat: Combat) -> None:
    named = [
        *combat.just_shown,
        *(id for each in combat.fighters.values() for id in each.attackers),
    ]
    if bout := combat.bout:
        named += (*bout.fighters, *bout.shooters, *filter(None, (bout.target, bout.beaten)))
    for id in named:
        _require_fighter(combat, id, "combat")


def _require_fighter(combat: Combat, id: str, field: str) -> None:
    if id not in combat.fighters:
        raise Malformed(field, "unknown_fighter", fighter=id)
