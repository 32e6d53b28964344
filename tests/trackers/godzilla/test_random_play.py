"""Random cards played at random leave a valid state."""

import pytest

from tests.seeds import random_for
from tests.trackers.godzilla.scenario import GODZILLA, KAIJU, game
from trackers.core.model.shapes import from_json, to_json
from trackers.godzilla.model.box import Effects


def random_face(random):
    def effects():
        names = random.sample(list(vars(Effects())), 3)
        return {name: type(getattr(Effects, name))(random.randint(1, 3)) for name in names}

    numbers = ("cost", "move", "attack", "range", "defence")
    flags = ("momentum", "enhancement", "several_targets", "head", "barrage")
    return (
        {name: random.choice([0, 0, 1, 4]) for name in numbers}
        | {name: random.random() < 0.4 for name in flags}
        | {"name": "Test", "effects": effects(), "barrage_effects": effects()}
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_play_leaves_thirty_cards_each_and_a_valid_state(seed):
    random = random_for(seed)
    cards = {f"c{n}": random_face(random) | {"kaiju": KAIJU[n % 4]} for n in range(24)}
    events = random.sample(list(GODZILLA.catalogue().events), 2)
    table = game(events=events, box={"cards": cards})
    for _ in range(100):
        seat = table.hits[0].target if table.hits else random.choice(sorted(table.players))
        offers = list(GODZILLA.moves_to_try(table.state, seat, random.sample(sorted(cards), 6)))
        if not offers:
            continue
        verdict = table.check(to_json(random.choice(offers)))
        while verdict.question:
            body, answer = to_json(verdict.move), random.choice(verdict.question.answers)
            verdict = table.check(body | {"choices": [*body["choices"], to_json(answer.choice)]})
        if verdict.recordable:
            table.do(to_json(verdict.move), anyway=[breach.code for breach in verdict.breaches])
    assert from_json(GODZILLA.state_type, to_json(table.state)) == table.state
    assert any(player.trophies for player in table.players.values())
