"""Paying the reward (`Grant`) of an action space, a ladder's step or a power."""

from trackers.core.model.state import Reason
from trackers.insecta.engine import fragments, travel_and_collect
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Grant
from trackers.insecta.model.vocabulary import ACTIONS


def pay(play: InsectaPlay, reason: Reason, *grants: Grant) -> None:
    for grant in grants:
        for action in ACTIONS:
            play.shift(play.own(f"actions.{action}"), grant[action], reason)
        play.shift(play.own("track"), grant.points, reason)
        play.shift(play.own("fragments"), grant.fragments, reason)
        for continent in grant.searches:
            travel_and_collect.search(play, continent, reason)
        if grant.note:
            play.show("by_hand", note=grant.note)
    if any(grant.fragments for grant in grants):
        fragments.ask_fragment_points(play)
