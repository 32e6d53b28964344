"""The effects that many cards share: questions, stones and lasting effects."""

from collections.abc import Iterable
from dataclasses import replace

from trackers.core.model.verdict import Breach, Phrase
from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.board_targets import spaces_of_kind
from trackers.guardians.engine.card_limits import check_may_pay
from trackers.guardians.engine.lasting_effects import add_effect
from trackers.guardians.engine.organising import barred_space_breaches
from trackers.guardians.model.board import Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import LastingEffect
from trackers.guardians.parts import effects

# The most answers that a question about an amount lists.
MAX_AMOUNT = 30


@apply_effect.register
def ask_number(effect: effects.AskNumber, run: Activation) -> None:
    question = run.question("how_many", number_of=effect.number_of)
    run.number = run.play.ask(question, range(effect.least, effect.most + 1))


@apply_effect.register
def roll(effect: effects.Roll, run: Activation) -> None:
    dice = run.amount(effect.dice)
    run.number = run.play.ask_dice(Phrase("dice", {"card": run.card}), range(dice, 6 * dice + 1))


@apply_effect.register
def if_number(effect: effects.IfNumber, run: Activation) -> None:
    if effect.least <= run.number <= effect.most:
        run.run(effect.effects)


@apply_effect.register
def if_yes(effect: effects.IfYes, run: Activation) -> None:
    if run.play.ask_yes_no(effect.asks, card=run.card, player=run.player):
        run.run(effect.effects)


@apply_effect.register
def either(effect: effects.Either, run: Activation) -> None:
    def is_possible(step: effects.Effect) -> bool:
        if not isinstance(step, effects.LoseStones):
            return True
        return run.play.stones_of(run.seat(step.side)) >= run.amount(step.stones)

    options = [name for name, steps in effect.options.items() if all(map(is_possible, steps))]
    option = run.play.ask(run.question("option", effect.by), options, label_fact="option")
    run.run(effect.options[option])


@apply_effect.register
def pick_creature(effect: effects.PickCreature, run: Activation) -> None:
    run.pick_fighter(run.play.view().all_matching(effect.among, run.source))


@apply_effect.register
def pick_space(effect: effects.PickSpace, run: Activation) -> None:
    spaces = spaces_of_kind(run.play.state, run.player, effect.spaces)
    if not spaces:
        run.play.refuse(Rule.NO_TARGET, card=run.card)

    def breaches_of(space: Space) -> Iterable[Breach]:
        return barred_space_breaches(run.play, space) if effect.to_place_card else ()

    run.space = run.play.ask(run.question("which_space"), spaces, None, breaches_of, "space")


@apply_effect.register
def name_card(effect: effects.NameCard, run: Activation) -> None:
    cards = [card for kind in effect.kind for card in ids_of(run.play.state.box, kind)]
    run.named = run.play.ask(run.question("which_card"), cards)


@apply_effect.register
def gain_stones(effect: effects.GainStones, run: Activation) -> None:
    run.change_stones(run.seat(effect.side), run.amount(effect.amount))


@apply_effect.register
def lose_stones(effect: effects.LoseStones, run: Activation) -> None:
    run.change_stones(run.seat(effect.side), -run.amount(effect.stones))


@apply_effect.register
def pay_stones(effect: effects.PayStones, run: Activation) -> None:
    """A card that is restored after a dispel has already been paid for."""
    payment = LastingEffect(player=run.player, card=run.card, until="combat")
    for earlier in run.play.state.effects.values() if run.is_reversible else ():
        if replace(earlier, number=0) == payment:
            run.number = earlier.number
            return
    most = min(max(run.play.stones_of(run.player), 1), MAX_AMOUNT)
    run.run([effects.AskNumber("stones_paid", most=most)])
    pay(run, run.number)
    if run.is_reversible and run.play.state.combat:
        add_effect(run.play, replace(payment, number=run.number))


def pay(run: Activation, stones: int) -> None:
    if not run.source.effect:
        check_may_pay(run.play, run.card, stones)
    run.play.spend(run.player, stones, run.reason)


@apply_effect.register
def lasts(effect: effects.Lasts, run: Activation) -> None:
    lasting_effect = LastingEffect(
        player=run.player,
        card=run.card,
        until=effect.until,
        part=effects.lasting_parts(run.play.text(run.card).abilities).index(effect),
        source=run.source.key if run.play.state.combat else None,
        number=run.number,
        fighter=run.fighter,
        space=run.space,
        stack_of=run.stack_of,
        named=run.named,
    )
    add_effect(run.play, lasting_effect)


@apply_effect.register
def ends(effect: effects.Ends, run: Activation) -> None:
    run.play.set(f"effects.{run.source.key}", None, run.reason)
