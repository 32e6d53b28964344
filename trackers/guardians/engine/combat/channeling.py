"""Channeling: who may give it and receive it, how much, and at what price."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.guardians.cards.lookup import card_of, text_of
from trackers.guardians.engine.ability_sources import Source
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.restrictions import require_open
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.organising import home_faults
from trackers.guardians.engine.play import YES_OR_NO, GuardiansPlay
from trackers.guardians.engine.stacking import check_room
from trackers.guardians.model.board import HOME, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Channel
from trackers.guardians.model.state import MOST_FIGHTERS, Channeler
from trackers.guardians.parts.abilities import ChannelsTo, Modify, NoChanneling, Receives
from trackers.guardians.parts.selectors import Who

CHANNELING = Reason("channeling")
# The most that the state can hold.
UNLIMITED = 99


def channel(play: GuardiansPlay, move: Channel) -> None:
    bout, id = play.bout, move.fighter
    scene = Scene(play.state, play.combat)
    fighter = scene.fighters[id]
    may_shoot = any(each.roles for _, each in scene.on(id, Receives) if not each.to)
    is_fighting = id in scene.combatants or (id in scene.shooters and may_shoot)
    if not is_fighting or fighter.player != play.player:
        play.refuse(Rule.NOT_FIGHTING, card=fighter.card, player=play.player)
    card = move.channeler or play.guardian_of(play.player)
    scene = Scene(play.state, play.combat)
    abilities = () if scene.by_hand else text_of(play.state.box, card).abilities
    giver = Source("channeler", card, play.player, abilities)
    permit = _permit(scene, giver, id)
    cap, before = cap_of(scene, id), bout.channeled.get(id, 0)
    if permit is None:
        play.report(breach(Rule.CANNOT_RECEIVE, card=fighter.card))
    if before >= cap:
        play.report(breach(Rule.CHANNELING_CAPPED, card=fighter.card, most=cap))
    if play.card(card).cmp is None:
        play.report(breach(Rule.CANNOT_CHANNEL, card=card))
    else:
        play.report(*_bars(scene, giver, id))
    require_open(play, scene)
    space = _turn_up(play, move, card) if move.channeler else None
    if not move.channeler:
        play.spend(play.player, (permit and permit.cost) or 1, CHANNELING)
    cmp = ((permit and permit.cmp) or play.card(card).cmp or 0) + _extra(scene, card, space, id)
    after = min(before + max(cmp, 0), cap)
    play.show("channeling", card=card, cmp=max(cmp, 0), gain=after - before, most=cap)
    play.set(f"combat.bout.channeled.{id}", after, CHANNELING)
    if not scene.by_hand:
        channelers = (*dict.fromkeys((*fighter.channelers, card)),)[-MOST_FIGHTERS:]
        play.set(f"combat.fighters.{id}.channelers", channelers, CHANNELING)
    pay_out(play, scene, "enemy_channels", player=play.enemy)


def cap_of(scene: Scene, id: str) -> int:
    guardian = scene.state.players[scene.fighters[id].player].guardian
    named = {
        "unlimited": UNLIMITED,
        "guardian_cmp": (card_of(scene.state.box, guardian).cmp or 0) if guardian else 0,
    }
    caps = [each.cap for _, each in scene.on(id, Receives) if each.cap is not None]
    usual = max(scene.vitality(id), 0)
    return max((named[cap] if isinstance(cap, str) else cap for cap in caps), default=usual)


def _is_channeler(scene: Scene, who: Who | None, card: str, *, inside: bool = False) -> bool:
    if who is None:
        return True
    return (
        ("guardian" not in who.traits or card_of(scene.state.box, card).kind == "guardian")
        and ("inside" not in who.traits or inside)
        and (not who.cards or card in who.cards)
        and not (who.but and _is_channeler(scene, who.but, card))
        and (not who.either or any(_is_channeler(scene, each, card) for each in who.either))
    )


def _permit(scene: Scene, giver: Source, id: str) -> Receives | None:
    """The cheapest terms on which this creature may receive from this channeler."""
    permits = [e for _, e in scene.on(id, Receives) if _is_channeler(scene, e.by, giver.card)]
    grants = (e.grants and scene.applies(giver, e, id) for e in giver.each(ChannelsTo))
    if scene.card(id).receives or any(grants):
        permits.append(Receives())
    return min(permits, key=lambda each: each.cost, default=None)


def _bars(scene: Scene, giver: Source, id: str) -> Iterator[Breach]:
    fighter = scene.fighters[id]
    for source, ban in scene.on(id, NoChanneling):
        if _is_channeler(scene, ban.by, giver.card):
            yield breach(Rule.CHANNELING_BARRED, card=source.card)
    for _, own in scene.on(id, Receives):
        if own.to is None and not _is_channeler(scene, own.by, giver.card):
            yield breach(Rule.WRONG_CHANNELER, card=fighter.card, channeler=giver.card)
    for serves in giver.each(ChannelsTo):
        if not scene.applies(giver, serves, id):
            yield breach(Rule.WRONG_CHANNELER, card=fighter.card, channeler=giver.card)
        elif serves.once and giver.card in fighter.channelers:
            yield breach(Rule.CHANNELS_ONCE, card=fighter.card, channeler=giver.card)


def _extra(scene: Scene, card: str, space: Space | None, id: str) -> int:
    return sum(
        scene.amount(each.amount, source, id)
        for source, each in scene.on(id, Modify)
        if each.term == "cmp"
        and _is_channeler(scene, each.by, card, inside=space is not None and space == source.space)
    )


def _turn_up(play: GuardiansPlay, move: Channel, card: str) -> Space:
    """A channeler works once a turn, but a Stronghold may hide several of one name."""
    space = play.ask(
        Phrase("channeler_space", {"card": card}),
        HOME[play.player],
        move.space,
        lambda space: home_faults(play, space),
        named="space",
    )
    channeler = Channeler(space=space, card=card)
    is_new = channeler not in play.me.channelers or play.ask(
        Phrase("another_copy", {"card": card}),
        YES_OR_NO,
        objections=lambda another: [] if another else [breach(Rule.ALREADY_CHANNELED, card=card)],
    )
    if is_new:
        check_room(play, play.player, space, card)
        play.set_own("channelers", (*play.me.channelers, channeler)[-MOST_FIGHTERS:], CHANNELING)
    return space
