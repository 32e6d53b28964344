"""Scoring: reads each player's inputs from the state, then adds them up."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from trackers.core.model.score import Points, Score, find_winners, leaders, sum_points
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.measure import View, evaluate
from trackers.mars.engine.rulebook.milestone_selection import uncounted_awards
from trackers.mars.engine.rulebook.rulebook import Rulebook
from trackers.mars.model import milestones_awards
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import CITY, GREENERY

PARTS = ("terraform_rating", "awards", "milestones", "greeneries", "cities", "cards")


@dataclass(frozen=True)
class ScoreInputs:
    """What one player scores from. Points are keyed by the space or card that gives them."""

    terraform_rating: int
    megacredits: int
    milestones: tuple[str | None, ...]
    award_figures: Mapping[str, int]
    greeneries: int
    city_points: Mapping[str | None, int]
    card_points: Mapping[str | None, int]
    from_expansions: tuple[Points, ...]


def read_score_inputs(view: View) -> ScoreInputs:
    state, seat = view.state, view.player
    awards = view.rulebook.milestones_and_awards(state).awards
    own_tiles = {space: tile for space, tile in sorted(state.tiles.items()) if tile.owner == seat}
    cities = [space for space, tile in own_tiles.items() if tile.kind in CITY]
    counted = sorted(state.awards.keys() - uncounted_awards(state))
    cards = sorted((card for card in view.cards if card.points), key=lambda card: card.id)
    return ScoreInputs(
        terraform_rating=view.me.terraform_rating,
        megacredits=view.me.stock.megacredits,
        milestones=tuple(sorted(id for id, owner in state.milestones.items() if owner == seat)),
        award_figures={id: awards[id].of(view) for id in counted},
        greeneries=sum(tile.kind in GREENERY for tile in own_tiles.values()),
        city_points={space: view.surface.count_around(space, GREENERY) for space in cities},
        card_points={card.id: evaluate(card.points, view._replace(card=card.id)) for card in cards},
        from_expansions=tuple(
            line for expansion in view.rulebook.expansions for line in expansion.points(view)
        ),
    )


def score_state(state: MarsState, rulebook: Rulebook) -> Score:
    inputs = {seat: read_score_inputs(View(state, rulebook, seat)) for seat in state.players}
    if uncounted := [id for id in uncounted_awards(state) if id in state.awards]:
        grounds = tuple(Phrase("award_uncounted", {"award": id}) for id in uncounted)
        return replace(add_up(inputs, rulebook, final=False), grounds=grounds)
    score = add_up(inputs, rulebook, final=state.phase == "finished")
    if not (state.solo and score.final):
        return score
    # A solo game is won by reaching its goal in time, not by points.
    facts = {"solo_goal": state.solo_goal, "generation": state.generation}
    if shortfalls := tuple(rulebook.solo_goals[state.solo_goal](View(state, rulebook, "p1"))):
        return replace(score, winners=(), grounds=(Phrase("goal_missed", facts), *shortfalls))
    return replace(score, grounds=(Phrase("goal_met", facts),))


def add_up(inputs: Mapping[str, ScoreInputs], rulebook: Rulebook, *, final: bool) -> Score:
    breakdown = [line for seat, own in inputs.items() for line in _own_points(seat, own)]
    for award in next(iter(inputs.values())).award_figures:
        figures = {seat: (own.award_figures[award],) for seat, own in inputs.items()}
        breakdown += _award_points(award, figures)
    scores = sum_points(inputs, (*PARTS, *rulebook.score_parts), breakdown)
    money = {seat: own.megacredits for seat, own in inputs.items()}
    winners, grounds = find_winners(scores, megacredits=money) if final else ((), ())
    return Score(final, scores, winners, tuple(breakdown), grounds)


def _own_points(seat: str, own: ScoreInputs) -> Iterator[Points]:
    yield Points(seat, "terraform_rating", own.terraform_rating)
    for milestone in own.milestones:
        yield Points(seat, "milestones", milestones_awards.MILESTONE_POINTS, milestone)
    yield Points(seat, "greeneries", own.greeneries)
    for space, points in own.city_points.items():
        yield Points(seat, "cities", points, space)
    for card, points in own.card_points.items():
        yield Points(seat, "cards", points, card)
    yield from own.from_expansions


def _award_points(award: str, figures: Mapping[str, tuple[int]]) -> Iterator[Points]:
    first = leaders(figures)
    for seat in first:
        yield Points(seat, "awards", milestones_awards.FIRST_PLACE_POINTS, award)
    # There is no second place behind a tie, or with two players.
    if len(first) == 1 and len(figures) > 2:
        for seat in leaders({seat: rank for seat, rank in figures.items() if seat not in first}):
            yield Points(seat, "awards", milestones_awards.SECOND_PLACE_POINTS, award)
