"""Channeling: who may give it and receive it, how much, and at what price."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat.abilities.restrictions import check_match_up_open
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.organising import own_stronghold_breaches
from trackers.guardians.engine.play import YES_OR_NO, GuardiansPlay
from trackers.guardians.engine.stacking import check_stacking_limit
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.board import HOME_SPACES, SeatId, Space, distance
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Channel
from trackers.guardians.model.state import MAX_FIGHTERS, Channeler, Channeling
from trackers.guardians.parts.abilities import ChannelsTo, Modify, NoChanneling, Receives
from trackers.guardians.parts.amounts import N
from trackers.guardians.parts.bonuses import GuardianCmp
from trackers.guardians.parts.card_bans import NoChannelingNear, NoEarlyChanneling
from trackers.guardians.parts.selectors import Selector

CHANNELING = Reason("channeling")
# The largest amount that the state can store.
UNLIMITED = 99


def channel(play: GuardiansPlay, move: Channel) -> None:
    match_up, id = play.match_up, move.fighter
    view = play.view()
    fighter = view.fighters[id]
    can_receive_as_shooter = any(
        receives.roles for _, receives in view.abilities_on(id, Receives) if not receives.to
    )
    is_fighting = id in view.combatants or (id in view.shooters and can_receive_as_shooter)
    if not is_fighting or fighter.player != play.player:
        play.refuse(Rule.NOT_FIGHTING, card=fighter.card, player=play.player)
    card = move.channeler or play.ensure_guardian(play.player)
    view = play.view()
    abilities = () if view.has_manual_abilities else play.text(card).abilities
    channeler_source = AbilitySource("channeler", card, play.player, abilities)
    permission = _find_permission(view, channeler_source, id)
    cap, before = channeling_cap(view, id), match_up.channeled.get(id, 0)
    if permission is None:
        play.report(breach(Rule.CANNOT_RECEIVE, card=fighter.card))
    if before >= cap:
        play.report(breach(Rule.CHANNELING_CAPPED, card=fighter.card, most=cap))
    if play.card(card).cmp is None:
        play.report(breach(Rule.CANNOT_CHANNEL, card=card))
    else:
        play.report(*_channeling_breaches(view, channeler_source, id))
    check_match_up_open(play, view)
    space = _use_creature_channeler(play, move, card) if move.channeler else None
    play.report(*_nearby_ban_breaches(view, view.combat.space))
    if not move.channeler:
        play.spend(play.player, (permission and permission.cost) or 1, CHANNELING)
    cmp = (permission and permission.cmp) or _cmp_of(view, card, play.player)
    cmp += _cmp_modifier(view, card, space, id)
    after = min(before + max(cmp, 0), cap)
    play.show("channeling", card=card, cmp=max(cmp, 0), gain=after - before, most=cap)
    play.set(f"combat.bout.channeled.{id}", after, CHANNELING)
    if not uses_older_texts(play.state):
        earlier = (it for it in match_up.channelings if (it.fighter, it.card) == (id, card))
        is_repeat = next((it.is_repeat for it in earlier), card in fighter.channelers)
        gain = max(after - before, 0)
        record = Channeling(fighter=id, card=card, amount=gain, space=space, is_repeat=is_repeat)
        channelings = (*match_up.channelings, record)[-MAX_FIGHTERS:]
        play.set("combat.bout.channelings", channelings, CHANNELING)
    if not view.has_manual_abilities:
        channelers = (*dict.fromkeys((*fighter.channelers, card)),)[-MAX_FIGHTERS:]
        play.set(f"combat.fighters.{id}.channelers", channelers, CHANNELING)
    trigger(play, view, "enemy_channels", player=play.enemy)


def channeling_cap(view: CombatView, id: str) -> int:
    player = view.fighters[id].player
    guardian = view.state.players[player].guardian
    named_caps = {
        "unlimited": UNLIMITED,
        "guardian_cmp": _cmp_of(view, guardian, player) if guardian else 0,
    }
    caps = [each.cap for _, each in view.abilities_on(id, Receives) if each.cap is not None]
    vitality = max(view.vitality(id), 0)
    return max((named_caps[cap] if isinstance(cap, str) else cap for cap in caps), default=vitality)


def _cmp_of(view: CombatView, card: str, player: SeatId) -> int:
    printed = card_of(view.state.box, card)
    values = [each.cmp for source, each in view.find_all(GuardianCmp) if source.player == player]
    return max(values) if values and printed.kind == "guardian" else printed.cmp or 0


def _channeler_matches(
    view: CombatView, selector: Selector | None, card: str, *, inside: bool = False
) -> bool:
    if selector is None:
        return True
    return (
        ("guardian" not in selector.traits or card_of(view.state.box, card).kind == "guardian")
        and ("inside" not in selector.traits or inside)
        and (not selector.cards or card in selector.cards)
        and not (selector.but and _channeler_matches(view, selector.but, card))
        and (
            not selector.either
            or any(_channeler_matches(view, option, card) for option in selector.either)
        )
    )


def _find_permission(view: CombatView, channeler_source: AbilitySource, id: str) -> Receives | None:
    """The cheapest ability that lets this creature receive from this channeler."""
    permissions = [
        ability
        for _, ability in view.abilities_on(id, Receives)
        if _channeler_matches(view, ability.by, channeler_source.card)
    ]
    grants = (
        ability.grants and view.applies(channeler_source, ability, id)
        for ability in channeler_source.find_all(ChannelsTo)
    )
    if view.card(id).receives or any(grants):
        permissions.append(Receives())
    return min(permissions, key=lambda option: option.cost, default=None)


def _channeling_breaches(
    view: CombatView, channeler_source: AbilitySource, id: str
) -> Iterator[Breach]:
    fighter = view.fighters[id]
    for source, ban in view.abilities_on(id, NoChanneling):
        if _channeler_matches(view, ban.by, channeler_source.card):
            yield breach(Rule.CHANNELING_BARRED, card=source.card)
    for source, early_ban in view.find_all(NoEarlyChanneling):
        is_early = early_ban.covers(view.amount(N, source), len(view.earlier_primaries(id)))
        if is_early and fighter.role == "primary" and source.player != fighter.player:
            yield breach(Rule.CHANNELING_BARRED, card=source.card)
    for _, receives in view.abilities_on(id, Receives):
        if receives.to is None and not _channeler_matches(view, receives.by, channeler_source.card):
            yield breach(Rule.WRONG_CHANNELER, card=fighter.card, channeler=channeler_source.card)
    for channels_to in channeler_source.find_all(ChannelsTo):
        if not view.applies(channeler_source, channels_to, id):
            yield breach(Rule.WRONG_CHANNELER, card=fighter.card, channeler=channeler_source.card)
        elif channels_to.once and channeler_source.card in fighter.channelers:
            yield breach(Rule.CHANNELS_ONCE, card=fighter.card, channeler=channeler_source.card)


def _nearby_ban_breaches(view: CombatView, space: Space) -> Iterator[Breach]:
    for source, _ in view.find_all(NoChannelingNear):
        if source.space and distance(source.space, space) <= 1:
            yield breach(Rule.CHANNELING_BARRED, card=source.card)


def _cmp_modifier(view: CombatView, card: str, space: Space | None, id: str) -> int:
    return sum(
        view.amount(modifier.amount, source, id)
        for source, modifier in view.abilities_on(id, Modify)
        if modifier.term == "cmp"
        and _channeler_matches(
            view, modifier.by, card, inside=space is not None and space == source.space
        )
    )


def _use_creature_channeler(play: GuardiansPlay, move: Channel, card: str) -> Space:
    """A creature channels once a turn, but a Stronghold may hide several copies of it."""
    view = play.view()
    space = play.ask(
        Phrase("channeler_space", {"card": card}),
        HOME_SPACES[play.player],
        move.space,
        lambda space: [*own_stronghold_breaches(play, space), *_nearby_ban_breaches(view, space)],
        label_fact="space",
    )
    channeler = Channeler(space=space, card=card)
    is_new = channeler not in play.me.channelers or play.ask(
        Phrase("another_copy", {"card": card}),
        YES_OR_NO,
        breaches_of=lambda another: [] if another else [breach(Rule.ALREADY_CHANNELED, card=card)],
    )
    if is_new:
        check_stacking_limit(play, play.player, space, card)
        play.set_own("channelers", (*play.me.channelers, channeler)[-MAX_FIGHTERS:], CHANNELING)
    return space
