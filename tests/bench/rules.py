"""The rules alone, on one core."""

import time
from statistics import mean, median

from tests.bench.games import MARS, SEEDS, moves_of, opening


def measure():
    games = [[MARS.read_move(move) for move in moves_of(seed)] for seed in SEEDS]
    rates = []
    for _ in range(5):
        start = time.process_time()
        for moves in games:
            state = opening()
            for move in moves:
                state = MARS.judge(state, move).state
        rates.append(sum(map(len, games)) / (time.process_time() - start))
    cards = mean(sum(move.type == "play_card" for move in moves) for moves in games)
    print(f"{len(games)} games, of {mean(map(len, games)):.0f} moves and {cards:.0f} cards each")
    print(f"rules alone: {median(rates):,.0f} moves a second")
