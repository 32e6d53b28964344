"""The checks and costs of playing a card or using its ability."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, breach
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat_view.active_abilities import is_condition_met
from trackers.guardians.engine.conditions import is_moment
from trackers.guardians.engine.lasting_effects import add_effect
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.model.board import SeatId
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import GuardiansState, LastingEffect
from trackers.guardians.parts.card_bans import BarsNamedCard, BarsPrices
from trackers.guardians.parts.effects import May, Timing
from trackers.guardians.parts.stones import Surcharge

DOUBLE_BORDERED = "spell", "hand_item", "bribery"


def timing_breaches(
    state: GuardiansState, source: AbilitySource, ability: May | Timing
) -> Iterator[Breach]:
    if not is_moment(state, ability.at):
        yield breach(Rule.WRONG_MOMENT, card=source.card, at=ability.at)
    elif not is_condition_met(state, ability.when, source):
        yield breach(Rule.CONDITION_UNMET, card=source.card)


def check_and_record_use(
    play: GuardiansPlay, source: AbilitySource, ability: May | Timing, copies: int = 1
) -> None:
    """Each of the card's `copies` in play may be used once within the ability's limit."""
    play.report(*timing_breaches(play.state, source, ability))
    if not ability.limit:
        return
    effects = list(play.state.effects.values())
    if ability.limit == "removed":
        uses = sum((each.player, each.card) == (play.player, source.card) for each in effects)
    else:
        use = LastingEffect(player=play.player, card=source.card, until=ability.limit)
        uses = effects.count(use)
        add_effect(play, use)
    if uses >= copies:
        play.report(breach(Rule.ALREADY_USED, card=source.card, limit=ability.limit))


def pay_to_play(play: GuardiansPlay, player: SeatId, card: str, price: int = 0) -> None:
    """Apply the bans and surcharges on a card from the hand, and pay those and its `price`."""
    for source, _ in play.find_all(BarsNamedCard):
        if source.player != player and source.effect and source.effect.named == card:
            play.report(breach(Rule.CARD_BARRED, card=source.card, named=card))
    if play.card(card).kind in DOUBLE_BORDERED:
        price += sum(surcharge.stones for _, surcharge in play.find_all(Surcharge))
    check_may_pay(play, card, price)
    play.spend(player, price, Reason("ability", card))
    if play.card(card).kind == "hand_item":
        enemy_sources = (source for source in play.sources() if source.player != player)
        trigger_on_table(play, "enemy_hand_item", *enemy_sources)


def check_may_pay(play: GuardiansPlay, card: str, stones: int) -> None:
    if stones and play.card(card).kind in ("spell", "hand_item", "creature_item"):
        for source, _ in play.find_all(BarsPrices):
            play.report(breach(Rule.FORBIDDEN, card=source.card, use="prices"))
