"""Rejecting unknown ids and impossible boards. These are malformed input, not breaches."""

from collections.abc import Iterator

from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Contradiction, Malformed, require_one_of
from trackers.guardians.cards.lookup import require_card, stronghold_sets, text_of
from trackers.guardians.model import moves
from trackers.guardians.model.board import LANDS, SEATS, SPACES
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Box, Combat, GuardiansState
from trackers.guardians.parts.card_changes import HasNamedText
from trackers.guardians.parts.effects import Variants, all_parts

CardField = tuple[str, str | None, tuple[Kind, ...]]
PLAYABLE_KINDS: tuple[Kind, ...] = ("spell", "hand_item", "creature_item", "accessory")
STACKABLE_KINDS: tuple[Kind, ...] = ("creature", "creature_item")
CREATURE: tuple[Kind, ...] = ("creature",)
# The field in which a move names its card, and the kinds that the card may be.
CARD_FIELDS: dict[type[moves.GuardiansMove], tuple[str, tuple[Kind, ...]]] = {
    moves.SetUp: ("guardian", ("guardian",)),
    moves.PlaceShield: ("bearer", ("bearer",)),
    moves.Attach: ("card", ("upgrade", "downgrade")),
    moves.LayTerrain: ("card", ("terrain",)),
    moves.PlayCard: ("card", PLAYABLE_KINDS),
    moves.UseAbility: ("card", ()),
    moves.SecondaryAttack: ("card", CREATURE),
    moves.RangedAttack: ("card", CREATURE),
    moves.ShowUnplayed: ("card", CREATURE),
    moves.Channel: ("channeler", CREATURE),
}
STRONGHOLD_SPACES = [space for space in SPACES if space not in LANDS]


def check_move(state: GuardiansState, move: moves.GuardiansMove) -> None:
    for field, card, kinds in _cards_in_move(move):
        if card is not None:
            require_card(state.box, card, field, *kinds)
    if isinstance(move, moves.SetUp) and move.stronghold:
        require_one_of(stronghold_sets(state.box), move.stronghold, "stronghold")
    if isinstance(move, moves.CommandCards) and not move.cards:
        raise Malformed("cards", "list_length", least=1, most=len(SEATS))
    for field in ("fighter", "target"):
        if state.combat and (fighter := getattr(move, field, None)):
            _require_fighter(state.combat, fighter, field)


def _cards_in_move(move: moves.GuardiansMove) -> Iterator[CardField]:
    if type(move) in CARD_FIELDS:
        field, kinds = CARD_FIELDS[type(move)]
        yield field, getattr(move, field), kinds
    match move:
        case moves.Fly():
            for index, id in enumerate(move.creatures):
                yield f"creatures.{index}", id, STACKABLE_KINDS
        case moves.CommandCards():
            yield from ((f"cards.{seat}", id, ()) for seat, id in move.cards.items())
        case moves.MatchUp():
            yield from ((f"creatures.{seat}", id, CREATURE) for seat, id in move.creatures.items())


def check_state(state: GuardiansState) -> None:
    _check_board(state)
    for field, card in _cards_on_table(state):
        if card is not None:
            require_card(state.box, card, field)
    for seat, player in state.players.items():
        if player.stronghold:
            sets = stronghold_sets(state.box)
            require_one_of(sets, player.stronghold, f"players.{seat}.stronghold")
    for id, typed_card in state.box.cards.items():
        if typed_card.abilities and typed_card.abilities.like:
            require_card(Box(), typed_card.abilities.like, f"box.cards.{id}.abilities.like")
    for id, variant in state.box.variants.items():
        for variants in text_of(state.box, id).find_all(Variants):
            require_one_of(list(variants.options), variant, f"box.variants.{id}")
    if state.combat:
        _check_combat(state.combat)
    _check_shared_spaces(state)


def check_lands(state: GuardiansState) -> None:
    if sum(player.lands or 0 for player in state.players.values()) > len(LANDS):
        raise Malformed("players", "too_many_lands", most=len(LANDS))


def _check_board(state: GuardiansState) -> None:
    for group, spaces in ("strongholds", STRONGHOLD_SPACES), ("terrain", LANDS), ("control", LANDS):
        for space in getattr(state, group):
            require_one_of(spaces, space, f"{group}.{space}")
    for space in STRONGHOLD_SPACES:
        if space not in state.strongholds:
            raise Malformed(f"strongholds.{space}", "required")


def _check_shared_spaces(state: GuardiansState) -> None:
    combat = state.combat
    combat_space = combat.space if combat and not combat.against_guardian else None
    for space in SPACES:
        if space != combat_space and all(each.occupies(space) for each in state.players.values()):
            raise Contradiction("players", "shared_space", space=space)


def _cards_on_table(state: GuardiansState) -> Iterator[tuple[str, str | None]]:
    for seat, player in state.players.items():
        yield f"players.{seat}.guardian", player.guardian
        yield from ((f"players.{seat}.channelers", each.card) for each in player.channelers)
        yield from ((f"players.{seat}.accessories", card) for card in player.accessories)
        for space, stack in player.stacks.items():
            yield f"players.{seat}.stacks.{space}.bearer", stack.bearer
    for space, stronghold in state.strongholds.items():
        yield f"strongholds.{space}.upgrade", stronghold.upgrade
        yield from ((f"strongholds.{space}.extra_upgrades", id) for id in stronghold.extra_upgrades)
        yield f"strongholds.{space}.downgrade", stronghold.downgrade
    yield from ((f"terrain.{space}.card", terrain.card) for space, terrain in state.terrain.items())
    for group in "effects", "dispelled_effects":
        for key, effect in getattr(state, group).items():
            yield f"{group}.{key}.card", effect.card
            parts = all_parts(text_of(state.box, effect.card).abilities)
            if any(isinstance(part, HasNamedText) for part in parts):
                yield f"{group}.{key}.named", effect.named
    channelings = state.combat.bout.channelings if state.combat and state.combat.bout else ()
    yield from (("combat.bout.channelings", each.card) for each in channelings)
    survivors = state.last_combat.survivors if state.last_combat else None
    yield from (("last_combat.survivors", card) for card in survivors or ())
    for group in ("commands", "fighters", "played", "blasts") if state.combat else ():
        pieces = getattr(state.combat, group)
        yield from ((f"combat.{group}.{id}.card", piece.card) for id, piece in pieces.items())


def _check_combat(combat: Combat) -> None:
    ids = [*combat.just_shown]
    for fighter in combat.fighters.values():
        ids += (*fighter.attackers, *fighter.shooters)
    ids += (played.fighter for played in combat.played.values() if played.fighter)
    ids += [combat.last_bribe.fighter] if combat.last_bribe else []
    if bout := combat.bout:
        ids += (*bout.fighters, *bout.shooters, *bout.felled)
        ids += (channeling.fighter for channeling in bout.channelings)
        ids += filter(None, (bout.target, bout.beaten))
    for id in ids:
        _require_fighter(combat, id, "combat")


def _require_fighter(combat: Combat, id: str, field: str) -> None:
    if id not in combat.fighters:
        cards = {key: [fighter.card] for key, fighter in combat.fighters.items()}
        raise Malformed(field, "unknown_fighter", fighter=id, unknown=Unknown(id, cards, cards))
