"""Fills the values that a position omits with each corporation's starting values."""

from trackers.core.game import Game
from trackers.core.model.shapes import Json, Malformed, from_json, to_json
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import Face
from trackers.mars.model.moves import ChooseCorporation, ChooseUnknownCorporation, MarsMove
from trackers.mars.model.state import MarsState


def fill_from_corporations(game: Game[MarsState], opening: MarsState, position: Json) -> Json:
    """`position` must already have been validated."""
    mats = dict(position.get("players", {}))
    for seat, mat in sorted(mats.items()):
        if not (corporation := mat.get("corporation")):
            continue
        move: MarsMove = ChooseCorporation(player=seat, corporation=corporation, cards_bought=0)
        if face := mat.get("cards", {}).get(corporation, {}).get("face"):
            move = ChooseUnknownCorporation(player=seat, face=from_json(Face, face), cards_bought=0)
        verdict = game.judge(opening, move)
        if any(breach.code == Rule.PLAYED_BY_ANOTHER for breach in verdict.breaches):
            field = f"position.players.{seat}.corporation"
            raise Malformed(field, "corporation_taken", card=corporation)
        opening = verdict.state
        starting = to_json(opening.players[seat])
        groups = {group: starting[group] | mat.get(group, {}) for group in ("stock", "production")}
        mats[seat] = {"hand": starting["hand"], **mat, **groups}
    return {**position, "players": mats}
