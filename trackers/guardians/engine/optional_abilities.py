"""The move `use_ability`, and the cards for which to offer it."""

from collections.abc import Iterable, Iterator

from trackers.core.model.state import Reason
from trackers.guardians.cards.families import FAMILY_TEXTS
from trackers.guardians.cards.lookup import active_text, card_of
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.activation import activate
from trackers.guardians.engine.card_copies import choose_copy
from trackers.guardians.engine.card_limits import check_and_record_use, timing_breaches
from trackers.guardians.engine.combat.abilities.fighter_status import undo_effects
from trackers.guardians.engine.combat.abilities.restrictions import check_match_up_open
from trackers.guardians.engine.combat_view.active_abilities import active_sources
from trackers.guardians.engine.dispelling import ask_which_card, dispel_with
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import UseAbility
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts.abilities import Bonus, Dispels, Ignore, Price, is_paid_per_use
from trackers.guardians.parts.effects import May, PickCreature, all_parts

FROM_HAND = [
    id for id, text in FAMILY_TEXTS.items() if any(may.from_hand for may in text.find_all(May))
]


def use_ability(play: GuardiansPlay, move: UseAbility) -> None:
    state, card = play.state, move.card
    uses = [use for use in _uses(state, play.player, [card]) if use[0].card == card]
    if not uses:
        _pay_for_one_use(play, card)
        return
    source, may = _choose_use(play, uses)
    check_and_record_use(play, source, may, copies=sum(other == may for _, other in uses))
    if state.combat and any(isinstance(part, Bonus) for part in all_parts(may.effects)):
        check_match_up_open(play, play.view())
    play.spend(play.player, may.cost, Reason("ability", card))
    play.show_reminder(card)
    activate(play, source, may, play.player)


def cards_to_offer(state: GuardiansState, player: SeatId) -> list[str]:
    """The cards with an optional ability whose moment has come."""
    uses = _uses(state, player, FROM_HAND)
    cards = [source.card for source, may in uses if not any(timing_breaches(state, source, may))]
    for source in active_sources(state) if state.combat else ():
        is_permanent = card_of(state.box, source.card).kind in ("guardian", "bearer", "upgrade")
        if is_permanent and source.player == player and any(map(is_paid_per_use, source.abilities)):
            cards.append(source.card)
    return list(dict.fromkeys(cards))


def _uses(
    state: GuardiansState, player: SeatId, hand: Iterable[str]
) -> Iterator[tuple[AbilitySource, May]]:
    """The player's optional abilities in play, and those that these cards have from the hand."""
    for source in active_sources(state):
        side = "own" if source.player == player else "enemy"
        mays = (may for may in source.find_all(May) if not may.from_hand)
        yield from ((source, may) for may in mays if may.by in (side, "either"))
    for card in hand:
        source = AbilitySource("hand", card, player, active_text(state, card).abilities)
        yield from ((source, may) for may in source.find_all(May) if may.from_hand)


def _choose_use(
    play: GuardiansPlay, uses: list[tuple[AbilitySource, May]]
) -> tuple[AbilitySource, May]:
    allowed = [use for use in uses if not any(timing_breaches(play.state, *use))] or uses
    first_source, may = allowed[0]
    # An ability that asks for its creature has the same effect from every copy.
    if any(isinstance(effect, PickCreature) for effect in may.effects):
        return first_source, may
    return choose_copy(play, [source for source, other in allowed if other == may]), may


def _pay_for_one_use(play: GuardiansPlay, card: str) -> None:
    """For a plain ability with a cost. That the card is in play is taken on trust."""
    abilities = play.text(card).abilities
    if any(isinstance(part, May) for part in all_parts(abilities)):
        play.refuse(Rule.NOT_IN_PLAY, card=card, player=play.player)
    ability = next(filter(is_paid_per_use, abilities), None)
    if ability is None:
        play.refuse(Rule.NOTHING_TO_USE, card=card)
    reason = Reason("ability", card)
    play.spend(play.player, ability.stones if isinstance(ability, Price) else ability.cost, reason)
    play.show_reminder(card)
    if isinstance(ability, Dispels):
        dispel_with(play, card, ability)
    elif isinstance(ability, Ignore):
        blasts = sorted(play.combat.blasts.items())
        keys = {blast.card: key for key, blast in blasts if key in play.combat.fighters}
        undo_effects(play, ask_which_card(play, card, keys), reason)
