"""The rules alone, on one core, in CPU time."""

import time
from statistics import mean, median

from tests.bench.games import MARS, SEEDS, moves_of, opening


def measure():
    _measure("rules alone", all_expansions=False)
    _measure("rules alone, with every box (the aim is 6,000)", all_expansions=True)


def _measure(label, all_expansions):
    games = [[MARS.read_move(move) for move in moves_of(seed, all_expansions)] for seed in SEEDS]
    first, rates = opening(all_expansions), []
    for _ in range(5):
        start = time.process_time()
        for moves in games:
            state = first
            for move in moves:
                state = MARS.judge(state, move).state
        rates.append(sum(map(len, games)) / (time.process_time() - start))
    cards = mean(sum(move.type == "play_card" for move in moves) for moves in games)
    print(f"{len(games)} games, of {mean(map(len, games)):.0f} moves and {cards:.0f} cards each")
    print(f"{label}: {median(rates):,.0f} moves a second")
