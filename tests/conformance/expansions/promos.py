"""The promos' keys."""


def flat(state):
    yield "nomads", state["nomads"]
    yield from ((f"cathedrals.{space}", stands) for space, stands in state["cathedrals"].items())
    for seat, player in state["players"].items():
        yield from ((f"{seat}.robots.{card}", n) for card, n in player["robots"].items())
