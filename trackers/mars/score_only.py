"""Scores an untracked game from a score sheet, which gives totals or the tiles and cards."""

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
    within,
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
    state = _state_from_sheet(sheet, content, api_types)
    rulebook = content.rulebook(state)
    for expansion in rulebook.expansions:
        expansion.check_ids(View(state, rulebook, state.first_player))
    # The table may have chosen any milestones and awards, on any map.
    known = milestone_selection.all_known(content.expansions)
    _check_milestones_and_awards(sheet, known)
    state = _with_tags(state, rulebook)
    id_checks.check_state(state, rulebook)
    inputs = {}
    for index, (seat, player) in enumerate(zip(state.players, sheet.players, strict=True)):
        with within(f"players.{index}"):
            _check_totals(sheet, player, known)
            own_inputs = _score_inputs(View(state, rulebook, seat), sheet, player, known)
            typed = (line for e in rulebook.expansions for line in e.sheet_points(seat, player))
            inputs[seat] = replace(
                own_inputs, from_expansions=(*own_inputs.from_expansions, *typed)
            )
            _check_cards_have_tiles(sheet, state.players[seat], rulebook.deck)
    mars_spaces = sum(space.on_mars for space in rulebook.spaces.values())
    if sum(each_inputs.greeneries for each_inputs in inputs.values()) > mars_spaces:
        raise Malformed("players", "too_many_greeneries", most=mars_spaces)
    score = add_up(inputs, rulebook, final=True)
    _check_tie_break(sheet, score)
    if state.solo and not sheet.terraformed:
        return replace(score, winners=(), grounds=(Phrase("no_goal"),))
    return score


def _check_tie_break(sheet: MarsSheet, score: Score) -> None:
    tied = leaders({seat: (parts["total"],) for seat, parts in score.scores.items()})
    for index, (seat, player) in enumerate(zip(score.scores, sheet.players, strict=True)):
        if len(tied) > 1 and seat in tied and player.megacredits is None:
            raise Malformed(f"players.{index}.megacredits", "breaks_tie")


def _check_milestones_and_awards(sheet: MarsSheet, known: MilestonesAndAwards) -> None:
    for index, award in enumerate(sheet.awards):
        _require_known_or_unlisted(known.awards, award, f"awards.{index}")
        if award in sheet.awards[:index]:
            raise Malformed(f"awards.{index}", "repeated")
    claimed: list[str | None] = []
    for index, player in enumerate(sheet.players):
        field = f"players.{index}.milestones"
        for milestone in _milestones(player):
            if milestone:
                _require_known_or_unlisted(known.milestones, milestone, field)
                if milestone in claimed:
                    raise Malformed(field, "repeated")
            claimed.append(milestone)
        if len(claimed) > MAX_MILESTONES:
            raise Malformed(field, "too_many_milestones", most=MAX_MILESTONES)
    if len(sheet.players) == 1 and (claimed or sheet.awards):
        raise Malformed("awards" if sheet.awards else "players.0.milestones", "not_in_solo")


def _require_known_or_unlisted(known_ids: Collection[str], id: str, field: str) -> None:
    if not id.startswith(UNLISTED_PREFIX):
        require_one_of(known_ids, id, field)


def _milestones(player: MarsSheetPlayer) -> tuple[str | None, ...]:
    return (None,) * player.milestones if isinstance(player.milestones, int) else player.milestones


def _state_from_sheet(sheet: MarsSheet, content: Content, api_types: ApiTypes) -> MarsState:
    """Build a state from the sheet's tiles and cards, so that the usual scoring can read it."""
    players = {
        f"p{number}": api_types.player(
            name=player.name,
            corporation=player.corporation,
            terraform_rating=player.terraform_rating,
            stock=Stock(megacredits=player.megacredits or 0),
            cards=player.cards or {},
        )
        for number, player in enumerate(sheet.players, 1)
    }
    state = api_types.state(players=players, board=sheet.board, tiles=sheet.tiles or {})
    for expansion in content.expansions:
        state = expansion.from_sheet(state, sheet)
    return state


def _with_tags(state: MarsState, rulebook: Rulebook) -> MarsState:
    players = {}
    for index, (seat, player) in enumerate(state.players.items()):
        id_checks.check_player(player, rulebook, f"players.{index}")
        players[seat] = replace(player, tags=Tags(**tags_on_cards(player, rulebook.deck)))
    return replace(state, players=players)


def _check_totals(sheet: MarsSheet, player: MarsSheetPlayer, known: MilestonesAndAwards) -> None:
    for name in ("greeneries", "city_points"):
        if sheet.tiles is not None and getattr(player, name) is not None:
            raise Malformed(name, "given_twice", other="tiles")
    if player.cards is not None and player.card_points is not None:
        raise Malformed("card_points", "given_twice", other="cards")
    for award, figure in player.award_figures.items():
        _require_known_or_unlisted(known.awards, award, f"award_figures.{award}")
        from_json(_figure_type(known.awards.get(award)), figure, f"award_figures.{award}")


def _figure_type(measure: Measure | None) -> object:
    """The type of an award's figure. Among listed awards, only production can be negative."""
    if measure is None:
        return Signed
    return hints_of(Production)[measure.resource] if isinstance(measure, ProductionOf) else Count


def _check_cards_have_tiles(sheet: MarsSheet, player: Player, deck: Deck) -> None:
    for card in deck.cards_of(player) if sheet.tiles is None else ():
        measure = card.points.measure if isinstance(card.points, Per) else card.points
        if isinstance(measure, Adjacent | CitiesInPlay):
            raise Malformed(f"cards.{card.id}", "needs_tiles", card=card.id)


def _score_inputs(
    view: View, sheet: MarsSheet, player: MarsSheetPlayer, known: MilestonesAndAwards
) -> ScoreInputs:
    from_pieces, figures = read_score_inputs(view), {}
    for award in sheet.awards:
        measure = known.awards.get(award)
        if award in player.award_figures:
            figures[award] = player.award_figures[award]
        elif measure == OwnTiles(GREENERY) and player.greeneries is not None:
            figures[award] = player.greeneries
        elif measure and _is_computable(measure, sheet, player):
            figures[award] = measure.of(view)
        else:
            raise Malformed(f"award_figures.{award}", "required")
    return replace(
        from_pieces,
        milestones=_milestones(player),
        award_figures=figures,
        greeneries=player.greeneries or from_pieces.greeneries,
        city_points={None: player.city_points} if player.city_points else from_pieces.city_points,
        card_points={None: player.card_points} if player.card_points else from_pieces.card_points,
    )


def _is_computable(measure: Measure, sheet: MarsSheet, player: MarsSheetPlayer) -> bool:
    is_given = {
        "rating": True,
        "mat": False,
        "tiles": sheet.tiles is not None,
        "cards": player.cards is not None,
        # A corporation has tags too.
        "tags": None not in (player.cards, player.corporation),
    }
    return measure.read_from is not None and is_given[measure.read_from]
