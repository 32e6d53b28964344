"""Scoring a game that nobody tracked, from sums or from the pieces themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from trackers.core.game import Sheet, SheetPlayer
from trackers.core.score import Score, leaders
from trackers.core.shapes import (
    Between,
    Count,
    Id,
    Length,
    Malformed,
    Signed,
    from_json,
    hints_of,
    require_one_of,
)
from trackers.core.verdict import Phrase
from trackers.mars.engine import honours, ids
from trackers.mars.engine.deck import Deck
from trackers.mars.engine.reconciling import tags_on_cards
from trackers.mars.engine.scoring import Holdings, add_up, holdings_of
from trackers.mars.model.state import (
    BoardId,
    MarsState,
    PlayedCard,
    Player,
    Production,
    Stock,
    Tags,
    Tile,
)
from trackers.mars.model.surface import BOARDS, spaces
from trackers.mars.model.vocabulary import GREENERY
from trackers.mars.parts.measures import (
    Adjacent,
    CitiesInPlay,
    Measure,
    OwnTiles,
    Per,
    ProductionOf,
)

FEW = Length(0, honours.MOST_MILESTONES)


@dataclass(frozen=True, kw_only=True)
class MarsSheetPlayer(SheetPlayer):
    """`milestones` is a count or their ids. `cards` may take the place of `card_points`.

    `megacredits` that are null were not counted, and are asked for if they must break a tie.
    """

    terraform_rating: Count
    megacredits: Count | None = 0
    milestones: Annotated[int, Between(0, FEW.most)] | Annotated[tuple[Id, ...], FEW] = 0
    award_figures: Mapping[Id, Signed] = field(default_factory=dict)
    greeneries: Count | None = None
    city_points: Count | None = None
    card_points: Signed | None = None
    corporation: Id | None = None
    cards: Mapping[Id, PlayedCard] | None = None


@dataclass(frozen=True, kw_only=True)
class MarsSheet(Sheet):
    """`awards` are those funded. `tiles` may take the place of `greeneries` and `city_points`.

    `terraformed` says whether a solo game reached its goal.
    """

    players: Annotated[tuple[MarsSheetPlayer, ...], Length(1, 5)]
    awards: Annotated[tuple[Id, ...], Length(0, len(honours.AWARD_COSTS))] = ()
    board: BoardId = "tharsis"
    tiles: Mapping[Id, Tile] | None = None
    terraformed: bool = True


def score_sheet(sheet: MarsSheet, deck: Deck) -> Score:
    _check_honours(sheet)
    state = _pieces(sheet, deck)
    holdings = {}
    for at, (seat, player) in enumerate(zip(state.players, sheet.players, strict=True)):
        try:
            _check_sums(sheet, player)
            holdings[seat] = _with_sums(holdings_of(state, seat, deck), sheet, player)
            _check_cards_have_tiles(sheet, state.players[seat], deck)
        except Malformed as fault:
            raise fault.within(f"players.{at}") from None
    room = sum(space.on_mars for space in spaces(state).values())
    if sum(own.greeneries for own in holdings.values()) > room:
        raise Malformed("players", "too_many_greeneries", most=room)
    score = add_up(holdings, final=True)
    _check_tie_break(sheet, score)
    if state.solo and not sheet.terraformed:
        return replace(score, winners=(), grounds=(Phrase("no_goal"),))
    return score


def _check_tie_break(sheet: MarsSheet, score: Score) -> None:
    level = leaders({seat: (parts["total"],) for seat, parts in score.scores.items()})
    for at, (seat, player) in enumerate(zip(score.scores, sheet.players, strict=True)):
        if len(level) > 1 and seat in level and player.megacredits is None:
            raise Malformed(f"players.{at}.megacredits", "breaks_tie")


def _check_honours(sheet: MarsSheet) -> None:
    for at, award in enumerate(sheet.awards):
        require_one_of(BOARDS[sheet.board].awards, award, f"awards.{at}")
        if award in sheet.awards[:at]:
            raise Malformed(f"awards.{at}", "repeated")
    claimed: list[str | None] = []
    for at, player in enumerate(sheet.players):
        field = f"players.{at}.milestones"
        for milestone in _milestones(player):
            if milestone:
                require_one_of(BOARDS[sheet.board].milestones, milestone, field)
                if milestone in claimed:
                    raise Malformed(field, "repeated")
            claimed.append(milestone)
        if len(claimed) > honours.MOST_MILESTONES:
            raise Malformed(field, "too_many_milestones", most=honours.MOST_MILESTONES)
    if len(sheet.players) == 1 and (claimed or sheet.awards):
        raise Malformed("awards" if sheet.awards else "players.0.milestones", "not_in_solo")


def _milestones(player: MarsSheetPlayer) -> tuple[str | None, ...]:
    return (None,) * player.milestones if isinstance(player.milestones, int) else player.milestones


def _pieces(sheet: MarsSheet, deck: Deck) -> MarsState:
    """A state that holds whatever pieces the sheet gives, for the usual scoring to read."""
    players = {}
    for at, each in enumerate(sheet.players):
        player = Player(
            name=each.name,
            corporation=each.corporation,
            terraform_rating=each.terraform_rating,
            stock=Stock(megacredits=each.megacredits or 0),
            cards=each.cards or {},
        )
        ids.check_player(player, deck, f"players.{at}")
        players[f"p{at + 1}"] = replace(player, tags=Tags(**tags_on_cards(player, deck)))
    awards = dict.fromkeys(sheet.awards, "p1")
    state = MarsState(players=players, board=sheet.board, tiles=sheet.tiles or {}, awards=awards)
    ids.check_state(state, deck)
    return state


def _check_sums(sheet: MarsSheet, player: MarsSheetPlayer) -> None:
    for name in ("greeneries", "city_points"):
        if sheet.tiles is not None and getattr(player, name) is not None:
            raise Malformed(name, "given_twice", other="tiles")
    if player.cards is not None and player.card_points is not None:
        raise Malformed("card_points", "given_twice", other="cards")
    awards = BOARDS[sheet.board].awards
    for award, figure in player.award_figures.items():
        require_one_of(awards, award, f"award_figures.{award}")
        from_json(_figure_for(awards[award]), figure, f"award_figures.{award}")


def _figure_for(measure: Measure) -> object:
    """Only a production can be below zero."""
    return hints_of(Production)[measure.resource] if isinstance(measure, ProductionOf) else Count


def _check_cards_have_tiles(sheet: MarsSheet, player: Player, deck: Deck) -> None:
    for card in deck.cards_of(player) if sheet.tiles is None else ():
        measure = card.points.measure if isinstance(card.points, Per) else card.points
        if isinstance(measure, Adjacent | CitiesInPlay):
            raise Malformed(f"cards.{card.id}", "needs_tiles", card=card.id)


def _with_sums(read: Holdings, sheet: MarsSheet, player: MarsSheetPlayer) -> Holdings:
    figures = {}
    for award in sheet.awards:
        measure = BOARDS[sheet.board].awards[award]
        if award in player.award_figures:
            figures[award] = player.award_figures[award]
        elif measure == OwnTiles(GREENERY) and player.greeneries is not None:
            figures[award] = player.greeneries
        elif _can_be_read(measure, sheet, player):
            figures[award] = read.award_figures[award]
        else:
            raise Malformed(f"award_figures.{award}", "required")
    return replace(
        read,
        milestones=_milestones(player),
        award_figures=figures,
        greeneries=player.greeneries or read.greeneries,
        city_points={None: player.city_points} if player.city_points else read.city_points,
        card_points={None: player.card_points} if player.card_points else read.card_points,
    )


def _can_be_read(measure: Measure, sheet: MarsSheet, player: MarsSheetPlayer) -> bool:
    listed = {
        "rating": True,
        "tiles": sheet.tiles is not None,
        "cards": player.cards is not None,
        # A corporation has tags too.
        "tags": None not in (player.cards, player.corporation),
    }
    return measure.read_from is not None and listed[measure.read_from]
