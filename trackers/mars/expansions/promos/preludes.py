from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse, islice

from trackers.core.model.moves import Choice
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, default_label, of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.group_box import register_face
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.turn.actions import do_standard_project, pay_for_standard_project
from trackers.mars.engine.turn.card_moves import availability_faults, put_corporation_in_play
from trackers.mars.expansions.colonies.build_colony import BuildColony
from trackers.mars.expansions.prelude.play_or_discard import (
    FromHiddenCards,
    PlayExtraPrelude,
    run_with_payment,
    try_discard,
)
from trackers.mars.expansions.prelude.shapes import DiscardChoice
from trackers.mars.expansions.promos.shapes import (
    CopiedPreludeChoice,
    CorporationChoice,
    ProjectChoice,
    PromoRule,
)
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import FaceChoice, Payment
from trackers.mars.model.face import unlisted_card_id
from trackers.mars.parts.effects.card_resources import AddHere
from trackers.mars.parts.effects.mat import Draw, Gain, Produce
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import CardsInHand, Per
from trackers.mars.parts.triggers import OnTag

MERGER_PRICE = 42
MergerAnswer = CorporationChoice | FaceChoice | DiscardChoice


class CopyPrelude(Effect):
    """Repeat the immediate effects of another prelude of the player's, including its cost."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        preludes = (card for card in play.view().cards if card.kind == "prelude")
        others = {card.id: card for card in preludes if card.id != cause.card and card.on_play}

        def faults(choice: CopiedPreludeChoice) -> Iterable[Breach]:
            if choice.card not in others:
                return [impossible(Rule.CARD_NOT_PLAYED, card=choice.card, player=play.player)]
            return play.simulate(lambda trial: _copy(trial, others[choice.card], None)).breaches

        ask = Ask(
            Phrase("copy_prelude"),
            [CopiedPreludeChoice(card=id) for id in others],
            of_kind(CopiedPreludeChoice),
            faults,
            if_none_legal=[breach(PromoRule.NO_PRELUDE_TO_COPY)],
        )
        if (choice := play.choose(ask)) is None:
            return
        copied, index = others[choice.card], play.choices_made - 1
        # The copy may need a card that the player does not have.
        is_hidden = any(isinstance(effect, FromHiddenCards) for effect in copied.on_play)
        if is_hidden and try_discard(play, replace(copied, custom_id=cause.card), choice.payment):
            play.set_own(f"cards.{cause.card}", None, cause.reason)
        else:
            paid = _copy(play, copied, choice.payment)
            play.replace_choice(replace(choice, payment=paid or None), index)


def _copy(play: MarsPlay, prelude: Card, payment: Payment | None) -> Payment | None:
    effects = [effect for effect in prelude.on_play if not isinstance(effect, AddHere)]
    cause = play.cause(Reason("copy", prelude.id))
    return run_with_payment(play, prelude, payment, lambda: play.apply_effects(effects, cause))


@dataclass(frozen=True)
class Merge(FromHiddenCards):
    """A second corporation, which must leave the player able to pay `price`."""

    out_of: int
    price: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(_ask_corporation(play, self.price))
        if isinstance(choice, CorporationChoice):
            _merge(play, play.deck.printed[choice.corporation])
        elif isinstance(choice, FaceChoice):
            _merge(play, register_face(play, choice.face, "corporation"))


def _merge(play: MarsPlay, corporation: Card) -> None:
    merger = play.played_card
    put_corporation_in_play(play, corporation)
    play.finish_steps()
    play.played_card = merger


def _ask_corporation(play: MarsPlay, price: int) -> Ask[MergerAnswer]:
    def fits(choice: Choice) -> bool:
        if isinstance(choice, FaceChoice):
            return choice.face.kind == "corporation"
        return isinstance(choice, CorporationChoice)

    def label(choice: MergerAnswer) -> Phrase:
        if isinstance(choice, CorporationChoice):
            return Phrase("play_corporation", {"card": choice.corporation})
        return default_label(choice)

    cards = (card for card in play.rulebook.cards if card.kind == "corporation")
    undealt = (c for c in cards if not (c.for_beginners or any(availability_faults(play, c))))
    choices = (CorporationChoice(corporation=card.id) for card in undealt)
    faults = partial(_merger_faults, play, price)
    return Ask(
        Phrase("play_corporation"),
        islice(filterfalse(faults, choices), 1) if play.guessing else [*choices, DiscardChoice()],
        fits,
        faults,
        label=label,
        if_none_legal=play.stock_shortfall(play.player, "megacredits", price),
        always_asked=True,
    )


def _merger_faults(play: MarsPlay, price: int, choice: MergerAnswer) -> list[Breach]:
    if isinstance(choice, DiscardChoice):
        return []
    if isinstance(choice, FaceChoice):
        card = play.deck.from_face(unlisted_card_id(choice.face), choice.face)
    else:
        card = play.deck.printed[choice.corporation]
    if play.deck.find_owned(play.me, card.id):
        return [impossible(Rule.ALREADY_YOURS, card=card.id)]

    def merge_and_pay(trial: MarsPlay) -> None:
        _merge(trial, card)
        make_bill(trial, price).pay(None)

    return [*availability_faults(play, card), *play.simulate(merge_and_pay).breaches]


@dataclass(frozen=True)
class TwoProjects(Effect):
    """A player who cannot afford the second project loses up to `forfeit` M€."""

    forfeit: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        _choose_project(play)
        can_afford = any(not _project_faults(play, choice) for choice in _projects(play))
        if can_afford or play.peek_choice(of_kind(ProjectChoice)):
            _choose_project(play)
        else:
            lost = min(self.forfeit, play.me.stock.megacredits)
            play.gain(cause.player, "megacredits", -lost, cause.reason)


def _projects(play: MarsPlay) -> list[ProjectChoice]:
    projects = play.rulebook.projects.items()
    return [ProjectChoice(project=id) for id, project in projects if project.in_play(play.state)]


def _choose_project(play: MarsPlay) -> None:
    faults = partial(_project_faults, play)
    ask = Ask(Phrase("standard_project"), _projects(play), of_kind(ProjectChoice), faults)
    if choice := play.choose(ask):
        paid = pay_for_standard_project(play, choice.project, choice.payment)
        play.replace_choice(replace(choice, payment=paid))
        do_standard_project(play, choice.project)
        # What the first one earns may pay for the second.
        play.finish_steps()


def _project_faults(play: MarsPlay, choice: ProjectChoice) -> list[Breach]:
    if choice.project not in play.rulebook.projects:
        return [impossible(Rule.PROJECT_NOT_IN_THIS_GAME, project=choice.project)]

    def pay_and_do(trial: MarsPlay) -> None:
        pay_for_standard_project(trial, choice.project, None)
        do_standard_project(trial, choice.project)

    return play.simulate(pay_and_do).breaches


@dataclass(frozen=True)
class ExtraActions(Effect):
    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.shift(play.own("extra_actions"), self.count, cause.reason)


card = partial(Card, kind="prelude", series="X")

CARDS = [
    card("Corporate Archives", number=39, tags=["science"],
         on_play=[Gain(megacredits=13), Draw(2, look_at=7)]),
    card("Double Down", number=40, needs=["prelude"], on_play=[CopyPrelude()]),
    card("Merger", number=41, on_play=[Merge(4, MERGER_PRICE), Charge(MERGER_PRICE)]),
    card("New Partner", number=42, on_play=[Produce(megacredits=1), PlayExtraPrelude(out_of=2)]),
    card("Head Start", number=43,
         on_play=[Gain(steel=2, megacredits=Per(1, CardsInHand(), each=2)), ExtraActions(2)]),
    card("Anti-desertification Techniques", number=49, tags=["microbe", "plant"],
         on_play=[Produce(steel=1, plants=1), Gain(megacredits=3)]),
    card("Established Methods", number=54,
         on_play=[Gain(megacredits=30), TwoProjects(forfeit=10)]),
    card("Giant Solar Collector", number=55, tags=["power", "space"], needs=["venus"],
         on_play=[Produce(energy=2), Raise("venus", 1)]),
    card("Strategic Base Planning", number=65, cost=3, tags=["city", "building", "space"],
         needs=["colonies"],
         on_play=[Place("city"), BuildColony()]),
    card("Albedo Plants", number=78, tags=["plant"],
         on_play=[Produce(plants=1), Gain(plants=1)],
         perks=[OnTag(["plant"], Gain(heat=3))]),
]  # fmt: skip
