"""Whole four-player games of Mars, made by a seeded player who likes cards."""

from dataclasses import replace
from functools import cache
from random import Random

from trackers.core.shapes import to_json
from trackers.mars.game import Mars

MARS = Mars()
NAMES = "Ada", "Ben", "Chiyo", "Dev"
WEIGHTS = {"play_card": 40, "card_action": 40, "convert_plants": 40, "convert_heat": 40}
WEIGHTS |= {"sell_patents": 0.05, "pass": 0.2, "standard_project": 0.1, "finish": 0.1}


def opening():
    return MARS.start(NAMES, MARS.options_type())


@cache
def whole_game(seed):
    """Its moves, as JSON."""
    random, state, moves = Random(seed), opening(), []
    projects = sorted(id for id, card in MARS.deck.printed.items() if card.kind != "corporation")
    while not MARS.is_over(state):
        seats = [state.active_player] if state.active_player else sorted(state.players)
        options = (MARS.options(state, seat, random.sample(projects, 6)) for seat in seats)
        offers = next(filter(None, ([v for v in each if not v.breaches] for each in options)))
        verdict = random.choices(offers, [_weight(each.move) for each in offers])[0]
        while verdict.question:
            answer = random.choice([a for a in verdict.question.answers if not a.breaches])
            move = replace(verdict.move, choices=(*verdict.move.choices, answer.choice))
            verdict = MARS.judge(state, move)
        state = verdict.state
        moves.append(to_json(verdict.move))
    return moves


def _weight(move):
    return 1 + move.count**2 if move.type == "buy_cards" else WEIGHTS.get(move.type, 1)


def of_length(count):
    """A game that is made as long as this by corrections, spread evenly through it."""
    moves = max((whole_game(seed) for seed in range(8)), key=len)[:count]
    extra = count - len(moves)
    padded = []
    for at, move in enumerate(moves):
        padded.append(move)
        for _ in range((at + 1) * extra // len(moves) - at * extra // len(moves)):
            edit = {"op": "shift", "key": "players.p1.stock.heat", "value": 1}
            padded.append({"type": "adjust", "edits": [edit]})
    return padded
