"""The promos' keys."""


def flatten(state):
    yield "nomads", state["nomads"]
    yield from (
        (f"cathedrals.{space}", is_built) for space, is_built in state["cathedrals"].items()
    )
    for seat, player in state["players"].items():
        yield from ((f"{seat}.robots.{card}", n) for card, n in player["robots"].items())
