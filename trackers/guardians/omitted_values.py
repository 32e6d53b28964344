"""What a partial position of Guardians may have left out."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, Supposition, named_in
from trackers.guardians.cards.lookup import FACE_DOWN
from trackers.guardians.model.board import HOME_SPACES, LANDS, NEIGHBOURS, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import GuardiansMove
from trackers.guardians.model.state import GuardiansState


class GuardiansOmittedValues(OmittedValues):
    absent_unless_given = ("players.*.conceded", "players.*.guardian_defeated", "ending")
    # What has been shown in a combat cannot be guessed.
    for_want_of: ClassVar[Mapping[str, str]] = {
        Rule.NO_COMBAT: "combat",
        Rule.NO_MATCH_UP: "combat.bout",
        Rule.NO_COMMAND: "combat.commands",
        Rule.NOTHING_SHOWN: "combat.fighters",
        Rule.NOTHING_TO_CANCEL: "combat.played",
        Rule.ONE_EACH: "combat",
        Rule.TERRAIN_OWED: "terrain",
    }

    def implied(self, position: Json) -> Supposition:
        combat = position.get("combat")
        return _sides_on(combat["space"]) if combat else {}

    def pieces(
        self, state: GuardiansState, move: GuardiansMove, breach: Breach
    ) -> Iterator[Supposition]:
        me, enemy = move.player, enemy_of(move.player)
        for space in (
            (*LANDS, *HOME_SPACES[enemy], *HOME_SPACES[me]) if breach.code == Rule.NO_COMBAT else ()
        ):
            combat = {"space": space, "attacker": me, "origin": NEIGHBOURS[space][0]}
            yield {"combat": combat} | _sides_on(space)
        lands = (land for land in LANDS if land in named_in(move))
        yield {f"terrain.{land}": {"owner": me, "card": FACE_DOWN} for land in lands}


def _sides_on(space: str) -> Supposition:
    """Put both players on the space, or a combat there would end at once."""
    sides: Supposition = {f"players.{seat}.stacks.{space}": {} for seat in HOME_SPACES}
    sides |= {
        f"players.{seat}.garrisons": [space] for seat in HOME_SPACES if space in HOME_SPACES[seat]
    }
    return sides | {"phase": "movement"}
