"""The made-up rules, and the two `Expansion` declarations."""

from dataclasses import replace

from tests.trackers.mars.made_up_expansion.cards import (
    CARDS,
    Do,
    Rode,
)
from tests.trackers.mars.made_up_expansion.shapes import (
    GUSTS,
    RIDE,
    Blow,
    CircusState,
    Fair,
    FairOptions,
    FairPlayer,
    FairSheet,
    FairSheetPlayer,
    FairState,
    Ride,
    SeatChoice,
    Unplug,
)
from trackers.core.model.score import Points
from trackers.core.model.shapes import require_one_of
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.mars.engine.cards.perks import (
    KeepsEnergy,
    MetalWorthMore,
)
from trackers.mars.engine.id_checks import require_owner
from trackers.mars.engine.payment.bills import make_bill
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
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions import base
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.parts.effects.mat import Draw, RaiseRating
from trackers.mars.parts.effects.prices import Fee
from trackers.mars.parts.effects.terraforming import ForNobody, Raise
from trackers.mars.parts.measures import HeldOnCards, OwnTags
from trackers.mars.parts.triggers import (
    OnAttack,
    OnRating,
)


def ride(play, move):
    make_bill(play, 2).pay_for_move(move)
    rows = {SeatChoice(row=row): Phrase("seat") for row in ("front", "back")}
    choice = play.pick(Phrase("seat"), rows, of_kind(SeatChoice))
    play.shift(play.own("tickets"), 1, RIDE)
    play.announce(Rode(choice.row))


def blow(play, move):
    ForNobody(Raise(move.parameter, 1)).apply(play, play.cause(RIDE))


def log_step(entry):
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


def check_ids(view):
    state = view.state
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


def copy_of_tharsis(**spaces):
    board = base.EXPANSION.boards["tharsis"]
    changed = {id: replace(board.spaces[id], **space) for id, space in spaces.items()}
    return replace(board, spaces={**board.spaces, **changed})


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
        log_step("dusk"),
        ExtraPhase(
            Timing.SOLAR_PHASE,
            "weather",
            lambda play: play.state.first_player if play.state.wind < GUSTS.most else None,
            lambda view: [Blow(player=view.player, parameter="wind")],
        ),
        log_step("dawn"),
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


CIRCUS = Expansion(
    "circus",
    shapes=[CircusState],
    in_play=lambda state: state.circus,
    extra_steps=[log_step("show")],
)
