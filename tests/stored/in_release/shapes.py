"""Lists every value that a stored game can hold, independently of class names."""

from dataclasses import is_dataclass
from typing import Literal, Union

from trackers.core.game import CORE_MOVES
from trackers.core.history.log import Entry
from trackers.core.model.shapes import hints_of, required_of, shape_of, variants_of
from trackers.registry import GAMES


def stored_shapes():
    roots = {"entry": Entry}
    for game in GAMES:
        roots[f"{game.id}.state"] = game.state_type
        moves = variants_of((*CORE_MOVES, *game.move_types))[1]
        roots |= {f"{game.id}.{name}": move for name, move in moves.items()}
    return {line for path, hint in roots.items() for line in lines_of(path, hint)}


def lines_of(path, hint):
    kind, args, limits, optional, _ = shape_of(hint)
    if optional:
        yield f"{path} may be null"
    yield from (f"{path} {limit}" for limit in limits)
    if kind is Literal:
        yield from (f"{path} = {value!r}" for value in args)
    elif kind is Union:
        for name, member in variants_of(args)[1].items() if is_dataclass(args[0]) else ():
            yield from lines_of(f"{path}.{name}", member)
        for member in () if is_dataclass(args[0]) else args:
            yield from lines_of(path, member)
    elif is_dataclass(kind):
        yield from (f"{path}.{name} is required" for name in required_of(kind))
        for name, inner in hints_of(kind).items():
            yield from lines_of(f"{path}.{name}", inner)
    else:
        yield f"{path} is {kind.__name__}"
        for at, inner in enumerate(each for each in args if each is not ...):
            yield from lines_of(f"{path}.{at}", inner)


if __name__ == "__main__":
    print(*sorted(stored_shapes()), sep="\n")
