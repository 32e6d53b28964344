"""Two made-up boxes, a fair and a circus, which between them use every seam of the engine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from tests.trackers.mars.scenario import mat, started
from trackers.core.model.score import Points
from trackers.core.model.shapes import Between, Count, Id, require_one_of
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.mars.engine.cards.card import Action, Card, Effect, GameEvent, Trigger
from trackers.mars.engine.cards.perks import (
    CardPrice,
    KeepsEnergy,
    MetalWorthMore,
    OceanBonus,
    PaymentMethod,
    PriceReduction,
)
from trackers.mars.engine.id_checks import require_owner
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.placement import RESERVED
from trackers.mars.engine.play import RatingHook, ResourceSubstitute
from trackers.mars.engine.rulebook.expansion import (
    AutomaticStep,
    Expansion,
    ExtraPhase,
    Milestone,
    MilestonesAndAwards,
    Project,
    Timing,
    Track,
    nothing,
)
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.engine.turn.card_moves import put_corporation_in_play
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions import base, corporate_era, prelude
from trackers.mars.game import MarsOf
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.moves import MarsMove, PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.vocabulary import CITY
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import (
    AddHere,
    AddToOwnCard,
    SpendFromOwnCard,
    SpendHere,
)
from trackers.mars.parts.effects.mat import Draw, Gain, GainAny, RaiseRating, gain_any
from trackers.mars.parts.effects.opponents import EachOpponent
from trackers.mars.parts.effects.prices import Charge, Fee
from trackers.mars.parts.effects.terraforming import ForNobody, Place, Raise
from trackers.mars.parts.measures import HeldOnCards, OwnTags, Per, ResourcesHere
from trackers.mars.parts.perks import PayWithResourcesHere
from trackers.mars.parts.requirements import AllOf, AtLeast, Min
from trackers.mars.parts.triggers import (
    AtProduction,
    OnAdding,
    OnAttack,
    OnCardCosting,
    OnProductionStep,
    OnRaise,
    OnRating,
    OnTile,
)

record = dataclass(frozen=True, kw_only=True)
GUSTS = Between(0, 9, step=3)
RIDE = Reason("ride")


@record
class FairOptions(MarsOptions):
    fair: bool = False
    only_award: Id | None = None


@record
class Fair:
    only_award: Id | None = None
    toll: bool = False
    diary: tuple[Id, ...] = ()
    last_victim: Id | None = per_generation(None)


@record
class FairState(MarsState):
    fair: Fair | None = None
    wind: Annotated[int, GUSTS] | None = None


@record
class FairPlayer(Player):
    tickets: Count = 0
    has_skipped: bool = per_generation(False)


@record
class FairSheet(MarsSheet):
    fair: bool = False


@record
class FairSheetPlayer(MarsSheetPlayer):
    tickets: Count = 0


@record
class Ride(PaidMove):
    type: Literal["ride"] = "ride"


@record
class Blow(MarsMove):
    type: Literal["blow"] = "blow"
    parameter: Literal["oxygen", "wind"]


@record
class Unplug(MarsMove):
    type: Literal["unplug"] = "unplug"


@record
class SeatChoice(MarsChoice):
    kind: Literal["seat"] = "seat"
    row: Id


@dataclass(frozen=True)
class Rode(GameEvent):
    row: str


class OnRide(Trigger):
    watches = (Rode,)


@dataclass(frozen=True)
class Do(Effect):
    what: Callable

    def apply(self, play, cause):
        self.what(play, cause)


class SkipsFirstRating(RatingHook):
    def steps_gained(self, play, steps):
        if play.me.has_skipped or not play.in_action_phase:
            return steps
        play.set_own("has_skipped", True, RIDE)
        return steps - 1


class HotAir(ResourceSubstitute):
    def spend_substitute(self, play, resource, amount, reason):
        used = min(play.me.resources_on("hot_air"), amount) if resource == "heat" else 0
        play.add_to_card(play.player, "hot_air", -used, reason)
        return amount - used


class Timber(PaymentMethod):
    is_last_resort = True

    def pays_for(self, purchase):
        return "building" in purchase.tags


class FreeHonours(PriceReduction):
    def amount_off(self, purchase):
        return 99 if purchase.kind in ("milestone", "award") else 0


def ride(play, move):
    make_bill(play, 2).pay_for_move(move)
    rows = {SeatChoice(row=row): Phrase("seat") for row in ("front", "back")}
    choice = play.pick(Phrase("seat"), rows, of_kind(SeatChoice))
    play.shift(play.own("tickets"), 1, RIDE)
    play.announce(Rode(choice.row))


def blow(play, move):
    ForNobody(Raise(move.parameter, 1)).apply(play, play.cause(RIDE))


def write(entry):
    def run(play):
        line = f"{entry}_{play.state.first_player}_{play.state.generation}"
        play.set("fair.diary", (*play.state.fair.diary, line), RIDE)

    return AutomaticStep(Timing.SOLAR_PHASE, run)


def table_perks(play):
    if play.state.fair.toll and play.in_action_phase:
        yield Reason("toll"), OnRating(Fee(3))
        yield Reason("toll"), MetalWorthMore("titanium")
    yield (
        RIDE,
        OnAttack(
            Do(lambda play, cause: play.set("fair.last_victim", cause.game_event.victim, RIDE))
        ),
    )


def set_up(state, options):
    return (
        replace(state, fair=Fair(only_award=options.only_award), wind=0) if options.fair else state
    )


def revise_milestones_and_awards(state, milestones_and_awards):
    if not state.fair.only_award:
        return milestones_and_awards
    return replace(milestones_and_awards, awards={state.fair.only_award: OwnTags("space")})


def check_ids(state):
    if state.fair.last_victim:
        require_owner(state, state.fair.last_victim, "fair.last_victim")


def check_choice(view, choice, field):
    if isinstance(choice, SeatChoice):
        require_one_of(("front", "back"), choice.row, f"{field}.row")


def reconcile(play, before):
    if play.state.wind == GUSTS.most:
        play.set("fair.toll", False, RIDE)


def space_restrictions(state, player, space):
    if space.id == "G1":
        yield breach(Rule.SPACE_RESERVED, space=space.id, card="big_top")


def gain_what_rose(play, cause):
    play.gain(cause.player, cause.game_event.resource, 1, cause.reason)


def merge(play, cause):
    put_corporation_in_play(play, play.deck.printed["ringmaster"])


def copy_of_tharsis(**spaces):
    board = base.EXPANSION.boards["tharsis"]
    changed = {id: replace(board.spaces[id], **space) for id, space in spaces.items()}
    return replace(board, spaces={**board.spaces, **changed})


card = partial(Card, kind="active")
corporation = partial(Card, kind="corporation")

CARDS = [
    card(
        "Balloon",
        tags=["venus"],
        holds="floaters",
        perks=[PayWithResourcesHere("floaters", 3, "space")],
        action=Action(
            Either(add=[Charge(6, "titanium"), AddHere(1)], spend=[SpendHere(1)]), cost=None
        ),
    ),
    card("Hot Air", holds="floaters", perks=[HotAir()]),
    card("Breeze", on_play=[Raise("wind", 2)]),
    card("Kite", requires=Min("wind", 3)),
    card(
        "Parade", requires=AllOf(Min("oxygen", 1), AtLeast(2, HeldOnCards("floaters"), "floaters"))
    ),
    card("Refill", on_play=[AddToOwnCard(OwnTags("venus"), tag="venus")]),
    card("Pop", on_play=[SpendFromOwnCard(1, "floaters")]),
    card("Lucky Dip", on_play=[GainAny(2)]),
    card(
        "Hamper",
        on_play=[
            Do(lambda play, cause: gain_any(play, cause, [{"steel": 1, "heat": 1}, {"heat": 2}]))
        ],
    ),
    card("Free Round", on_play=[EachOpponent(GainAny(1), Place("greenery"))]),
    card(
        "Vane", perks=[OnRaise("wind", Gain(steel=1), anyone=True), OnRaise("oxygen", Gain(heat=1))]
    ),
    card("Echo", perks=[OnTile(CITY, Raise("oxygen", 1), anyone=True)]),
    card("Usher", perks=[OnRide(Gain(megacredits=5), anyone=True)]),
    card(
        "Workshop",
        perks=[OnProductionStep(Do(gain_what_rose)), OnAdding("floaters", Gain(plants=1))],
    ),
    card("Modesty", perks=[SkipsFirstRating(), OnRating(Gain(steel=1))]),
    card("Battery", perks=[KeepsEnergy(), AtProduction(Gain(plants=2))]),
    card("Sawmill", perks=[Timber("plants", 3)]),
    card("Patron", perks=[FreeHonours(), OnCardCosting(20, Draw(1))]),
    card("Sky Box", on_play=[Place("city", on=RESERVED)]),
    card("Gold Mine", replaces="mine"),
    card("Clown Car", needs=["circus"], replaces="sponsors"),
    card("Takeover", on_play=[Do(merge)]),
    corporation(
        "Big Top",
        holds="floaters",
        on_play=[Gain(megacredits=30), AddHere(2)],
        perks=[CardPrice(2), OceanBonus(1)],
        points=Per(2, ResourcesHere()),
        first_action=[Draw(1)],
    ),
    corporation(
        "Ringmaster",
        tags=["earth"],
        on_play=[Gain(megacredits=10)],
        perks=[CardPrice(-1)],
        first_action=[Gain(steel=1)],
    ),
    Card(
        "Rehearsal",
        kind="prelude",
        holds="floaters",
        on_play=[AddHere(1)],
        action=Action(AddHere(1)),
    ),
]

# Parts that any box may use, each in every form that has words of its own.
SHARED_PARTS = [
    AllOf(AtLeast(2, HeldOnCards("floaters"), "floaters")),
    AddToOwnCard(Per(2, HeldOnCards("floaters")), tag="venus"),
    AddHere(HeldOnCards("floaters")),
    OnRaise("oxygen", EachOpponent(GainAny(1), ForNobody(Place("ocean")))),
    OnAdding("floaters", Charge(2), Charge(6, "titanium"), SpendFromOwnCard(1, "floaters")),
    *(kind(Fee(3)) for kind in (OnRating, OnProductionStep, OnAttack, AtProduction)),
    OnCardCosting(20, Draw(1)),
    CardPrice(2),
    OceanBonus(1),
    KeepsEnergy(),
]

FAIR = Expansion(
    "fair",
    shapes=[FairOptions, FairState, FairPlayer, FairSheet, FairSheetPlayer],
    choices=[SeatChoice],
    breach_codes=["wind_too_low"],
    boards={"fairground": copy_of_tharsis(G2={"bonuses": {"gust": 1}, "cost": 4})},
    set_up=set_up,
    from_sheet=lambda state, sheet: replace(state, fair=Fair(), wind=0) if sheet.fair else state,
    in_play=lambda state: state.fair is not None,
    cards=CARDS,
    tags=["venus"],
    has_second_corporations=True,
    moves={
        Ride: as_action(ride),
        Blow: ends_phase("weather", blow),
        Unplug: ends_phase("blackout", nothing),
    },
    offers=lambda view: [Ride(player=view.player)],
    projects={"bellows": Project(15, [Raise("wind", 1)])},
    extra_steps=[
        ExtraPhase(
            Timing.BEFORE_PRODUCTION,
            "blackout",
            lambda play: next((p for p in play.state.players if play.perks(KeepsEnergy, p)), None),
            lambda view: [Unplug(player=view.player)],
        ),
        write("dusk"),
        ExtraPhase(
            Timing.SOLAR_PHASE,
            "weather",
            lambda play: play.state.first_player if play.state.wind < GUSTS.most else None,
            lambda view: [Blow(player=view.player, parameter="wind")],
        ),
        write("dawn"),
    ],
    tracks=[Track("wind", GUSTS, {3: [Draw(1)], 6: [RaiseRating(1)]}, ends_game=False)],
    table_perks=table_perks,
    spaces=[Space(id="sky_box", reserved="sky_box", on_mars=False)],
    space_bonuses={"gust": [Raise("wind", 1)]},
    space_restrictions=space_restrictions,
    revise_milestones_and_awards=revise_milestones_and_awards,
    milestones_and_awards=MilestonesAndAwards(
        milestones={"aeronaut": Milestone(HeldOnCards("floaters"), 3, extra_cost=2)},
        awards={"dreamer": OwnTags("venus")},
    ),
    score_parts=["fun"],
    points=lambda view: [Points(view.player, "fun", view.me.tickets)],
    sheet_points=lambda seat, player: [Points(seat, "fun", player.tickets)],
    check_choice=check_choice,
    check_ids=check_ids,
    reconcile=reconcile,
)


@record
class CircusState(MarsState):
    circus: bool = False


CIRCUS = Expansion(
    "circus", shapes=[CircusState], in_play=lambda state: state.circus, extra_steps=[write("show")]
)


class MarsWithFair(
    MarsOf, expansions=[base.EXPANSION, corporate_era.EXPANSION, prelude.EXPANSION, FAIR, CIRCUS]
):
    pass


GAME = MarsWithFair()


def holding(*cards, **resources):
    """A plain mat with these cards, made up or not, and so many resources on those named."""
    held = dict.fromkeys(cards, 0) | resources
    plain = {key: value for key, value in mat().items() if key != "tags"}
    return plain | {"cards": {card: {"resources": count} for card, count in held.items()}}


def fair(*mats, options=None, **values):
    return started(*mats, game=GAME, options={"fair": True} | (options or {}), **values)


def without_fair(*mats, **values):
    return started(*mats, game=GAME, **values)
