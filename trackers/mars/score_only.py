"""Scoring a game that nobody tracked, from sums or from the pieces themselves."""

from collections.abc import Collection
from dataclasses import replace

from trackers.core.model.score import Score, leaders
from trackers.core.model.shapes import (
    Count,
    Malformed,
    Signed,
    from_json,
    hints_of,
    require_one_of,
)
from trackers.core.model.verdict import Phrase
from trackers.mars.engine import id_checks
from trackers.mars.engine.after_edits import tags_on_cards
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.api_types import ApiTypes
from trackers.mars.engine.rulebook.expansion import MilestonesAndAwards
from trackers.mars.engine.rulebook.rulebook import Content, Rulebook
from trackers.mars.engine.scoring import ScoreInputs, add_up, read_score_inputs
from trackers.mars.model.milestones_awards import MAX_MILESTONES
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, Player, Production, Stock, Tags
from trackers.mars.model.vocabulary import GREENERY
from trackers.mars.parts.measures import Adjacent, CitiesInPlay, OwnTiles, Per, ProductionOf


def score_sheet(sheet: MarsSheet, content: Content, api_types: ApiTypes) -> Score:
    state = _pieces(sheet, content, api_types)
    rulebook = content.rulebook(state)
    for expansion in rulebook.expansions:
        expansion.check_ids(state)
    # Any may have been chosen, whatever the map.
    listed = milestone_selection.all_known(content.expansions)
    _check_honours(sheet, listed)
    state = _with_tags(state, rulebook)
    id_checks.check_state(state, rulebook)
    inputs = {}
    for at, (seat, player) in enumerate(zip(state.players, sheet.players, strict=True)):
        try:
            _check_sums(sheet, player, listed)
            read = _with_sums(View(state, rulebook, seat), sheet, player, listed)
            given = (
                line
                for expansion in rulebook.expansions
                for line in expansion.sheet_points(seat, player)
            )
            inputs[seat] = replace(read, from_expansions=(*read.from_expansions, *given))
            _check_cards_have_tiles(sheet, state.players[seat], rulebook.deck)
        except Malformed as fault:
            raise fault.within(f"players.{at}") from None
    room = sum(space.on_mars for space in rulebook.spaces.values())
    if sum(own.greeneries for own in inputs.values()) > room:
        raise Malformed("players", "too_many_greeneries", most=room)
    score = add_up(inputs, rulebook, final=True)
    _check_tie_break(sheet, score)
    if state.solo and not sheet.terraformed:
        return replace(score, winners=(), grounds=(Phrase("no_goal"),))
    return score


def _check_tie_break(sheet: MarsSheet, score: Score) -> None:
    level = leaders({seat: (parts["total"],) for seat, parts in score.scores.items()})
    for at, (seat, player) in enumerate(zip(score.scores, sheet.players, strict=True)):
        if len(level) > 1 and seat in level and player.megacredits is None:
            raise Malformed(f"players.{at}.megacredits", "breaks_tie")


def _check_honours(sheet: MarsSheet, listed: MilestonesAndAwards) -> None:
    for at, award in enumerate(sheet.awards):
        _require_honour(listed.awards, award, f"awards.{at}")
        if award in sheet.awards[:at]:
            raise Malformed(f"awards.{at}", "repeated")
    claimed: list[str | None] = []
    for at, player in enumerate(sheet.players):
        field = f"players.{at}.milestones"
        for milestone in _milestones(player):
            if milestone:
                _require_honour(listed.milestones, milestone, field)
                if milestone in claimed:
                    raise Malformed(field, "repeated")
            claimed.append(milestone)
        if len(claimed) > MAX_MILESTONES:
            raise Malformed(field, "too_many_milestones", most=MAX_MILESTONES)
    if len(sheet.players) == 1 and (claimed or sheet.awards):
        raise Malformed("awards" if sheet.awards else "players.0.milestones", "not_in_solo")


def _require_honour(listed: Collection[str], id: str, field: str) -> None:
    if not id.startswith(UNLISTED_PREFIX):
        require_one_of(listed, id, field)


def _milestones(player: MarsSheetPlayer) -> tuple[str | None, ...]:
    return (None,) * player.milestones if isinstance(player.milestones, int) else player.milestones


def _pieces(sheet: MarsSheet, content: Content, api_types: ApiTypes) -> MarsState:
    """A state that holds whatever pieces the sheet gives, for the usual scoring to read."""
    players = {
        f"p{at}": api_types.player(
            name=each.name,
            corporation=each.corporation,
            terraform_rating=each.terraform_rating,
            stock=Stock(megacredits=each.megacredits or 0),
            cards=each.cards or {},
        )
        for at, each in enumerate(sheet.players, 1)
    }
    state = api_types.state(players=players, board=sheet.board, tiles=sheet.tiles or {})
    for expansion in content.expansions:
        state = expansion.from_sheet(state, sheet)
    return state


def _with_tags(state: MarsState, rulebook: Rulebook) -> MarsState:
    players = {}
    for at, (seat, player) in enumerate(state.players.items()):
        id_checks.check_player(player, rulebook, f"players.{at}")
        players[seat] = replace(player, tags=Tags(**tags_on_cards(player, rulebook.deck)))
    return replace(state, players=players)


def _check_sums(sheet: MarsSheet, player: MarsSheetPlayer, listed: MilestonesAndAwards) -> None:
    for name in ("greeneries", "city_points"):
        if sheet.tiles is not None and getattr(player, name) is not None:
            raise Malformed(name, "given_twice", other="tiles")
    if player.cards is not None and player.card_points is not None:
        raise Malformed("card_points", "given_twice", other="cards")
    for award, figure in player.award_figures.items():
        _require_honour(listed.awards, award, f"award_figures.{award}")
        from_json(_figure_for(listed.awards.get(award)), figure, f"award_figures.{award}")


def _figure_for(measure: Measure | None) -> object:
    """Of those that we know, only a production can be below zero."""
    if measure is None:
        return Signed
    return hints_of(Production)[measure.resource] if isinstance(measure, ProductionOf) else Count


def _check_cards_have_tiles(sheet: MarsSheet, player: Player, deck: Deck) -> None:
    for card in deck.cards_of(player) if sheet.tiles is None else ():
        measure = card.points.measure if isinstance(card.points, Per) else card.points
        if isinstance(measure, Adjacent | CitiesInPlay):
            raise Malformed(f"cards.{card.id}", "needs_tiles", card=card.id)


def _with_sums(
    view: View, sheet: MarsSheet, player: MarsSheetPlayer, listed: MilestonesAndAwards
) -> ScoreInputs:
    read, figures = read_score_inputs(view), {}
    for award in sheet.awards:
        measure = listed.awards.get(award)
        if award in player.award_figures:
            figures[award] = player.award_figures[award]
        elif measure == OwnTiles(GREENERY) and player.greeneries is not None:
            figures[award] = player.greeneries
        elif measure and _can_be_read(measure, sheet, player):
            figures[award] = measure.of(view)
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
        "mat": False,
        "tiles": sheet.tiles is not None,
        "cards": player.cards is not None,
        # A corporation has tags too.
        "tags": None not in (player.cards, player.corporation),
    }
    return measure.read_from is not None and listed[measure.read_from]
