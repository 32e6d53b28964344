"""Naming the trait or the text that a creature gains."""

from typing import get_args

from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.fighter_status import make_unchallenged
from trackers.guardians.engine.combat.creature_moves import (
    apply_when_shown,
    ask_creature_in_hand,
    show_creature,
)
from trackers.guardians.model.card import Class, Colour, Size
from trackers.guardians.parts import card_changes

TRAITS = {"class": get_args(Class), "colour": get_args(Colour), "size": get_args(Size)}


@apply_effect.register
def name_trait(effect: card_changes.NameTrait, run: Activation) -> None:
    creature = run.play.combat.fighters[str(run.fighter)].card
    question = run.question(f"which_{effect.family}", named=creature)
    label = "trait" if effect.family == "class" else effect.family
    run.named = run.play.ask(question, TRAITS[effect.family], label_fact=label)
    for key, earlier in sorted(run.play.state.effects.items()):
        if (earlier.card, earlier.fighter) == (run.card, run.fighter):
            run.play.set(f"effects.{key}", None, run.reason)


@apply_effect.register
def name_opponent(effect: card_changes.NameOpponent, run: Activation) -> None:
    view = run.play.view()
    opponent = view.opponent(str(run.fighter))
    run.named = view.fighters[opponent].card if opponent else None


@apply_effect.register
def show_from_hand(effect: card_changes.ShowFromHand, run: Activation) -> None:
    run.named = ask_creature_in_hand(run.play, run.player, run.question("which_card"))
    id = show_creature(run.play, run.player, run.named, "primary")
    make_unchallenged(run.play, id, run.source.key, run.reason)
    apply_when_shown(run.play, id)
