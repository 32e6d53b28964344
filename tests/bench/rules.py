"""The rules alone, on one core, in CPU time."""

import time
from random import Random
from statistics import mean, median

from tests.bench.games import MARS, NAMES, SEEDS, moves_of, opening
from tests.contract.players.coverage_player import CoveragePlayer
from trackers.registry import GAMES

# Random players of the other games may never finish.
MAX_MOVES = 300


def measure():
    _measure_mars("mars", all_expansions=False)
    _measure_mars("mars with every expansion (the aim is 6,000)", all_expansions=True)
    for game in GAMES:
        if game.id != MARS.id:
            first = game.start(NAMES[: game.seats[-1]], game.options_type())
            _measure(game.id, game, first, [_random_moves(game, first, seed) for seed in SEEDS])


def _measure_mars(label, all_expansions):
    games = [[MARS.read_move(move) for move in moves_of(seed, all_expansions)] for seed in SEEDS]
    cards = mean(sum(move.type == "play_card" for move in moves) for moves in games)
    _measure(f"{label}, {cards:.0f} cards a game", MARS, opening(all_expansions), games)


def _random_moves(game, state, seed):
    player, moves = CoveragePlayer(game, Random(seed), unseen=set()), []
    while len(moves) < MAX_MOVES and not game.is_over(state):
        verdict = player.ordinary_move(state, player.offers(state))
        moves.append(verdict.move)
        state = verdict.state
    return moves


def _measure(label, game, first, games):
    rates = []
    for _ in range(5):
        start = time.process_time()
        for moves in games:
            state = first
            for move in moves:
                state = game.judge(state, move).state
        rates.append(sum(map(len, games)) / (time.process_time() - start))
    size = f"{len(games)} games of {mean(map(len, games)):.0f} moves"
    print(f"{label}, {size}: {median(rates):,.0f} moves a second")
