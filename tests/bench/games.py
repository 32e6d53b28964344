"""Complete four-player games of Mars, played by a seeded random player that prefers cards."""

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
FOUR_PLAYER_OPTIONS = {"colony_tiles": ["ceres", "europa", "io", "luna", "pluto", "titan"]}
ALL_EXPANSIONS = samples.merged("OPTIONS") | FOUR_PLAYER_OPTIONS
WEIGHTS = {"play_card": 40, "card_action": 40, "convert_plants": 40, "convert_heat": 40}
WEIGHTS |= {"sell_patents": 0.05, "pass": 0.2, "standard_project": 0.1, "finish": 0.1}


@dataclass(frozen=True)
class Turn:
    """`drafts` are the incomplete versions of `move`, each of which got a question."""

    before: MarsState
    drafts: list
    move: dict
    has_caution: bool = False


def opening(all_expansions=False):
    options = ALL_EXPANSIONS if all_expansions else {}
    return MARS.start(NAMES, from_json(MARS.options_type, options))


def projects_in(state):
    return sorted(card.id for card in MARS.content.rulebook(state).cards if card.is_project)


PROJECTS = projects_in(opening())


def turns_of(seed, all_expansions=False):
    return _play_game(seed, all_expansions)


@cache
def _play_game(seed, all_expansions):
    random, state, turns = Random(seed), opening(all_expansions), []
    projects = projects_in(state)
    while not MARS.is_over(state):
        seats = [state.active_player] if state.active_player else sorted(state.players)
        options = (MARS.options(state, seat, random.sample(projects, 6)) for seat in seats)
        offers = next(filter(None, ([v for v in seat if not v.breaches] for seat in options)))
        offer = random.choices(offers, [_weight(offer.move) for offer in offers])[0]
        verdict, drafts = MARS.judge(state, offer.move), []
        while verdict.question:
            drafts.append(to_json(verdict.move))
            answer = random.choice([a for a in verdict.question.answers if not a.breaches])
            move = replace(verdict.move, choices=(*verdict.move.choices, answer.choice))
            verdict = MARS.judge(state, move)
        turns.append(Turn(state, drafts, to_json(verdict.move), bool(verdict.cautions)))
        state = verdict.state
    return turns


def moves_of(seed, all_expansions=False):
    return [turn.move for turn in turns_of(seed, all_expansions)]


def _weight(move):
    return 1 + move.count**2 if move.type == "buy_cards" else WEIGHTS.get(move.type, 1)


def padded_game(count):
    """The longest game's moves, padded to `count` with evenly spaced adjustments."""
    moves = max(map(moves_of, SEEDS), key=len)[:count]
    extra = count - len(moves)
    edit = {"op": "shift", "key": "players.p1.stock.heat", "value": 1}
    padded = []
    for index, move in enumerate(moves):
        padding = (index + 1) * extra // len(moves) - index * extra // len(moves)
        padded += [move, *[{"type": "adjust", "edits": [edit]}] * padding]
    return padded
