"""Using a card's action a second time in one generation."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Action, Cause, Effect
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.turn.actions import use_action
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import ActionChoice


class RepeatAction(Effect):
    """Repeat another card's action that was used this generation. Its cost is paid again."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def faults(choice: ActionChoice) -> Iterator[Breach]:
            card, action = choice.card, _action_of(play, choice)
            if action is None or card == cause.card:
                yield impossible(Rule.CARD_HAS_NO_ACTION, card=card)
            elif card not in play.me.used_actions:
                yield breach(Rule.ACTION_NOT_USED, card=card)
            else:
                yield from play.simulate(lambda t: use_action(t, card, action, None)).breaches

        ask = Ask(
            Phrase("card_action"),
            [ActionChoice(card=card) for card in play.me.used_actions if card != cause.card],
            of_kind(ActionChoice),
            faults,
            if_none_legal=[breach(Rule.NOTHING_TO_REPEAT)],
        )
        if (choice := play.choose(ask)) and (action := _action_of(play, choice)):
            index = play.choices_made - 1
            paid = use_action(play, choice.card, action, choice.payment)
            play.replace_choice(replace(choice, payment=paid or None), index)


def _action_of(play: MarsPlay, choice: ActionChoice) -> Action | None:
    card = play.deck.find_owned(play.me, choice.card)
    return card.action if card else None
