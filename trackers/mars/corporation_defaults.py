"""A position in which whatever a mat leaves out is as its corporation began."""

from trackers.core.game import Game
from trackers.core.model.shapes import Json, Malformed, from_json, to_json
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import Face
from trackers.mars.model.moves import ChooseCorporation, ChooseUnknownCorporation, MarsMove
from trackers.mars.model.state import MarsState


def fill_from_corporations(game: Game[MarsState], opening: MarsState, position: Json) -> Json:
    """The position must be a valid one."""
    mats = dict(position.get("players", {}))
    for seat, given in sorted(mats.items()):
        if not (corporation := given.get("corporation")):
            continue
        move: MarsMove = ChooseCorporation(player=seat, corporation=corporation, cards_bought=0)
        if face := given.get("cards", {}).get(corporation, {}).get("face"):
            move = ChooseUnknownCorporation(player=seat, face=from_json(Face, face), cards_bought=0)
        verdict = game.judge(opening, move)
        if any(breach.code == Rule.PLAYED_BY_ANOTHER for breach in verdict.breaches):
            field = f"position.players.{seat}.corporation"
            raise Malformed(field, "corporation_taken", card=corporation)
        opening = verdict.state
        began = to_json(opening.players[seat])
        groups = {group: began[group] | given.get(group, {}) for group in ("stock", "production")}
        mats[seat] = {"hand": began["hand"], **given, **groups}
    return {**position, "players": mats}
