"""Choosing the item that a card discards."""

from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.parts import card_bans


@apply_effect.register
def pick_enemy_item(effect: card_bans.PickEnemyItem, run: Activation) -> None:
    """An item that has not been shown changes nothing here, so ask only if one has been."""
    labels = {
        source.key: Phrase("card", {"card": source.card})
        for source in run.play.sources()
        if source.player != run.player
        and not source.effect
        and run.play.card(source.card).kind == "creature_item"
    }
    question = run.question("which_item", "enemy")
    run.named = run.play.ask_labelled(question, labels | {"other": Phrase("other_card")})
