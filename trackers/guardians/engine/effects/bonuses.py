"""Guesses, tokens and the Up number of a Shield."""

from typing import get_args

from trackers.core.model.verdict import breach
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.organising import UP_NUMBERS
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Colour, Size
from trackers.guardians.parts import bonuses, effects

MAX_TOKENS = 99


@apply_effect.register
def guess(effect: bonuses.Guess, run: Activation) -> None:
    view, is_own_guess = run.play.view(), effect.guesser == "own"
    hidden = view.combatants_of(run.seat("enemy" if is_own_guess else "own"))
    # A Guardian has no colour or size.
    truth = getattr(view.card(hidden[0]), effect.guessed) if hidden else None
    if truth is None:
        return
    question = run.question("guess", effect.guesser, guessed=effect.guessed)
    values = get_args(Colour if effect.guessed == "colour" else Size)
    is_right = run.play.ask(question, values, label_fact=effect.guessed) == truth
    if is_right == is_own_guess:
        run.run(effect.effects)


@apply_effect.register
def shield_number(effect: bonuses.ShieldNumber, run: Activation) -> None:
    stack = run.play.state.players[run.player].stacks.get(run.play.combat.space)
    if stack:
        known = run.play.card(stack.bearer).up if stack.bearer else None
        run.number = run.play.ask(run.question("shield_number"), range(UP_NUMBERS.stop), known)


@apply_effect.register
def gain_tokens(effect: bonuses.GainTokens, run: Activation) -> None:
    _change_tokens(run, run.amount(effect.amount))


@apply_effect.register
def spend_tokens(effect: bonuses.SpendTokens, run: Activation) -> None:
    tokens = _tokens(run)
    if not tokens:
        run.play.report(breach(Rule.CONDITION_UNMET, card=run.card))
    run.run([effects.AskNumber("tokens_spent", most=max(tokens, 1))])
    _change_tokens(run, -run.number)


def _tokens(run: Activation) -> int:
    return run.play.state.players[run.player].tokens.get(run.card, 0)


def _change_tokens(run: Activation, change: int) -> None:
    tokens = min(max(_tokens(run) + change, 0), MAX_TOKENS)
    if tokens != _tokens(run):
        run.play.set(f"players.{run.player}.tokens.{run.card}", tokens, run.reason)
