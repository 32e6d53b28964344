"""Whole four-player games of Mars, made by a seeded player who likes cards."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from tests.trackers.mars import samples
from trackers.core.model.shapes import from_json, to_json
from trackers.mars.game import Mars
from trackers.mars.model.state import MarsState

MARS = Mars()
NAMES = "Ada", "Ben", "Chiyo", "Dev"
SEEDS = range(16)
FOR_FOUR = {"colony_tiles": ["ceres", "europa", "io", "luna", "pluto", "titan"]}
WEIGHTS = {"play_card": 40, "card_action": 40, "convert_plants": 40, "convert_heat": 40}
WEIGHTS |= {"sell_patents": 0.05, "pass": 0.2, "standard_project": 0.1, "finish": 0.1}


@dataclass(frozen=True)
class Turn:
    """`asked` are the forms of `move` that were met with a question."""

    before: MarsState
    asked: list
    move: dict


def opening(every_box=False):
    options = samples.merged("OPTIONS") | FOR_FOUR if every_box else {}
    return MARS.start(NAMES, from_json(MARS.options_type, options))


def projects_in(state):
    return sorted(card.id for card in MARS.content.rulebook(state).cards if card.is_project)


PROJECTS = projects_in(opening())


def turns_of(seed, every_box=False):
    return _played(seed, every_box)


@cache
def _played(seed, every_box):
    random, state, turns = Random(seed), opening(every_box), []
    projects = projects_in(state)
    while not MARS.is_over(state):
        seats = [state.active_player] if state.active_player else sorted(state.players)
        options = (MARS.options(state, seat, random.sample(projects, 6)) for seat in seats)
        offers = next(filter(None, ([v for v in each if not v.breaches] for each in options)))
        offer = random.choices(offers, [_weight(each.move) for each in offers])[0]
        verdict, asked = MARS.judge(state, offer.move), []
        while verdict.question:
            asked.append(to_json(verdict.move))
            answer = random.choice([a for a in verdict.question.answers if not a.breaches])
            move = replace(verdict.move, choices=(*verdict.move.choices, answer.choice))
            verdict = MARS.judge(state, move)
        turns.append(Turn(state, asked, to_json(verdict.move)))
        state = verdict.state
    return turns


def moves_of(seed, every_box=False):
    return [turn.move for turn in turns_of(seed, every_box)]


def _weight(move):
    return 1 + move.count**2 if move.type == "buy_cards" else WEIGHTS.get(move.type, 1)


def of_length(count):
    """The longest game, made as long as this by corrections that are spread evenly through it."""
    moves = max(map(moves_of, SEEDS), key=len)[:count]
    extra = count - len(moves)
    edit = {"op": "shift", "key": "players.p1.stock.heat", "value": 1}
    padded = []
    for at, move in enumerate(moves):
        padding = (at + 1) * extra // len(moves) - at * extra // len(moves)
        padded += [move, *[{"type": "adjust", "edits": [edit]}] * padding]
    return padded
