"""Production that depends on a tile, or on another card."""

from collections.abc import Iterator
from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import CopyChoice, OptionChoice
from trackers.mars.model.vocabulary import METALS, Metal


class ProduceMinedMetal(Effect):
    """Produce the metal shown under the card's tile. A copy takes the metal first chosen."""

    in_production_box = True

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.AFTER_TILES, lambda: self._produce(play, cause))

    def _produce(self, play: MarsPlay, cause: Cause) -> None:
        space = play.surface.space_of(cause.player, cause.card)
        metals = [metal for metal in METALS if space and metal in space.bonuses]
        if len(metals) > 1:
            metals = [play.me.mined.get(cause.card) or _choose_metal(play, cause)]
        for metal in metals:
            play.produce(cause.player, metal, 1, cause.reason)


def _choose_metal(play: MarsPlay, cause: Cause) -> Metal:
    card = cause.card
    metals = {OptionChoice(card=card, option=metal): metal for metal in METALS}
    choice = play.pick(
        Phrase("option", {"card": card}),
        {option: Phrase("mine", {"resource": metal}) for option, metal in metals.items()},
        lambda given: isinstance(given, OptionChoice) and given.card == card,
        lambda given: (
            [] if given in metals else [impossible(Rule.NO_SUCH_OPTION, card=card, allowed=METALS)]
        ),
    )
    play.set_own(f"mined.{card}", metals[choice], cause.reason)
    return metals[choice]


class CopyProductionBox(Effect):
    """Copy the production box of one of the player's building cards, including decreases."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        copyable = (card.id for card in play.view().cards if card.production_box)
        ask = Ask(
            Phrase("copy_production"),
            [CopyChoice(card=id) for id in copyable],
            of_kind(CopyChoice),
            partial(_faults, play),
            if_none_legal=[breach(Rule.NOTHING_TO_COPY)],
        )
        choice = play.choose(ask)
        if choice and (card := play.deck.find_owned(play.me, choice.card)):
            play.apply_effects(card.production_box, play.cause(Reason("copy", card.id)))


def _faults(play: MarsPlay, choice: CopyChoice) -> Iterator[Breach]:
    card = play.deck.find_owned(play.me, choice.card)
    if card is None:
        yield impossible(Rule.CARD_NOT_PLAYED, card=choice.card, player=play.player)
    elif not card.production_box:
        yield impossible(Rule.NO_PRODUCTION_BOX, card=card.id)
    else:
        cause = play.cause(Reason("copy", card.id))
        yield from play.simulate_effects(card.production_box, cause).breaches
