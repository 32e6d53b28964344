"""Telling apart the copies of a card that are in play."""

from collections.abc import Sequence

from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.play import GuardiansPlay


def source_label(play: GuardiansPlay, source: AbilitySource) -> Phrase:
    """The card, and what it is on or has named."""
    effect, card = source.effect, source.card
    if source.fighter:
        fighter = play.combat.fighters[source.fighter]
        facts = {"card": fighter.card, "player": fighter.player, "role": fighter.role}
        return Phrase("fighter", facts)
    if effect and effect.space:
        code = "card_on_stack" if effect.stack_of else "card_on_space"
        player = effect.stack_of or source.player
        return Phrase(code, {"card": card, "player": player, "space": effect.space})
    if effect and effect.named:
        return Phrase("card_naming", {"card": card, "named": effect.named})
    return Phrase("owned_card", {"card": card, "player": source.player})


def choose_copy(play: GuardiansPlay, copies: Sequence[AbilitySource]) -> AbilitySource:
    """Copies with the same label have the same effect, so only the first of them is listed."""
    labels: dict[str, Phrase] = {}
    for source in copies:
        if (label := source_label(play, source)) not in labels.values():
            labels[source.key] = label
    if len(labels) == 1:
        return copies[0]
    key = play.ask_labelled(Phrase("which_copy", {"card": copies[0].card}), labels)
    return next(source for source in copies if source.key == key)
