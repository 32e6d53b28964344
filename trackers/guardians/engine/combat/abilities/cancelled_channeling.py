"""Taking a channeling out of the current match-up, and putting it back."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.state import MAX_FIGHTERS, Channeler, Channeling

MAX_CHANNELED = 99


def cancel_channeling(
    play: GuardiansPlay, channeling: Channeling, cause: str, reason: Reason, *, destroys: bool
) -> None:
    cancelled = replace(channeling, cancelled_by=cause, channeler_destroyed=destroys)
    _replace_channeling(play, channeling, cancelled, reason)


def restore_channelings(play: GuardiansPlay, cause: str, reason: Reason) -> None:
    for channeling in play.combat.bout.channelings if play.combat.bout else ():
        if channeling.cancelled_by == cause:
            restored = replace(channeling, cancelled_by=None, channeler_destroyed=False)
            _replace_channeling(play, channeling, restored, reason)


def _replace_channeling(
    play: GuardiansPlay, old: Channeling, new: Channeling, reason: Reason
) -> None:
    channelings = list(play.match_up.channelings)
    channelings[channelings.index(old)] = new
    play.set("combat.bout.channelings", tuple(channelings), reason)
    change = -old.amount if new.cancelled_by else old.amount
    total = min(play.match_up.channeled.get(old.fighter, 0) + change, MAX_CHANNELED)
    # With no entry, the match-up keeps its shots for a secondary attack.
    play.set(f"combat.bout.channeled.{old.fighter}", total if total > 0 else None, reason)
    _update_receiver(play, old.fighter, old.card, reason)
    if old.space and old.channeler_destroyed != new.channeler_destroyed:
        player = play.combat.fighters[old.fighter].player
        channeler = Channeler(space=old.space, card=old.card)
        channelers = list(play.state.players[player].channelers)
        if old.channeler_destroyed:
            channelers.append(channeler)
        elif channeler in channelers:
            channelers.remove(channeler)
        play.set(f"players.{player}.channelers", tuple(channelers[-MAX_FIGHTERS:]), reason)


def _update_receiver(play: GuardiansPlay, id: str, card: str, reason: Reason) -> None:
    """A card whose channelings to the creature were all cancelled has not channeled to it."""
    channelings = (it for it in play.match_up.channelings if (it.fighter, it.card) == (id, card))
    has_channeled = any(it.is_repeat or not it.cancelled_by for it in channelings)
    others = [other for other in play.combat.fighters[id].channelers if other != card]
    channelers = (*others, *[card] * has_channeled)[-MAX_FIGHTERS:]
    play.set(f"combat.fighters.{id}.channelers", channelers, reason)
