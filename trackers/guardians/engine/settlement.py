"""The third phase: Terrain under every Shield on a disputed land."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.cards.lookup import FACE_DOWN, ids_of
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.shield_capture import wipe_out
from trackers.guardians.model.board import LANDS, SeatId, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import LayTerrain, LoseCreature
from trackers.guardians.model.state import Terrain

NO_TERRAIN = Reason("no_terrain")


def lay_terrain(play: GuardiansPlay, move: LayTerrain) -> None:
    _check_can_settle(play, move.space)
    put_terrain(play, play.player, move.space, move.card, Reason("settled"))


def put_terrain(
    play: GuardiansPlay, player: SeatId, space: Space, given: str | None, reason: Reason
) -> None:
    card = play.ask(
        Phrase("terrain", {"space": space}),
        ids_of(play.state.box, "terrain"),
        given,
        lambda card: play.stone_breaches(player, int(card == FACE_DOWN)),
    )
    play.spend(player, int(card == FACE_DOWN), Reason("face_down"))
    play.set(f"terrain.{space}", Terrain(owner=player, card=card), reason)


def lose_creature(play: GuardiansPlay, move: LoseCreature) -> None:
    _check_can_settle(play, move.space)
    if play.ask_yes_no("was_last", move.was_last, space=move.space):
        wipe_out(play, play.player, move.space, NO_TERRAIN, assumed=True)
    else:
        play.set_own(f"stacks.{move.space}.starved", True, NO_TERRAIN)


def _check_can_settle(play: GuardiansPlay, space: Space) -> None:
    if play.require_phase("settlement"):
        play.require_turn()
    if space not in LANDS:
        play.refuse(Rule.NOT_A_LAND, space=space)
    if play.require_stack(space).starved or space in play.state.terrain:
        play.report(breach(Rule.ALREADY_SETTLED, space=space))
