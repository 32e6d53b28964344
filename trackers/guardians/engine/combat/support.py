"""What the players add to a match-up once it is shown. Any order is accepted."""

from trackers.core.state import Reason
from trackers.core.verdict import Phrase, breach
from trackers.guardians.engine.combat.showing import SHOWN, enemy_fighter, require_allowed, show
from trackers.guardians.engine.combat.sums import is_in_the_fight, is_on_table, seal_fate
from trackers.guardians.engine.organising import home_faults
from trackers.guardians.engine.play import YES_OR_NO, GuardiansPlay
from trackers.guardians.engine.stacking import check_room
from trackers.guardians.model.board import HOME
from trackers.guardians.model.moves import Bribe, CardEffect, Channel, RangedAttack, StateResult
from trackers.guardians.model.rules import Rule
from trackers.guardians.model.state import MOST_FIGHTERS, Bout, Channeler

CHANNELING = Reason("channeling")
CARD_TEXT = Reason("card_text")


def bribe(play: GuardiansPlay, move: Bribe) -> None:
    target = enemy_fighter(play, move.fighter)
    require_allowed(play, move.vice)
    if move.vice not in play.card(target.card).bribes:
        play.report(breach(Rule.NO_SUCH_VICE, card=target.card, vice=move.vice))
    if not is_in_the_fight(play, move.fighter):
        play.report(breach(Rule.OUT_OF_THE_FIGHT, card=target.card))
    elif move.fighter not in play.combat.just_shown:
        play.report(breach(Rule.BRIBE_TOO_LATE, card=target.card))
    seal_fate(play, move.fighter, "bribed", Reason("bribe"))
    if target.role == "command" and target.player in play.combat.commands:
        play.set(f"combat.commands.{target.player}.dispelled", True, Reason("bribe"))


def ranged_attack(play: GuardiansPlay, move: RangedAttack) -> None:
    bout = _bout(play)
    if bout.target:
        play.report(breach(Rule.RANGED_IN_SECONDARY))
    require_allowed(play, "ranged")
    if play.card(move.card).ranged is None:
        play.report(breach(Rule.NO_RANGED_ATTACK, card=move.card))
    shooter = show(play, play.player, move.card, "ranged")
    play.set("combat.bout.shooters", (*dict.fromkeys(bout.shooters), shooter), SHOWN)
    play.set("combat.just_shown", (*dict.fromkeys(play.combat.just_shown), shooter), SHOWN)


def channel(play: GuardiansPlay, move: Channel) -> None:
    bout, fighter = _bout(play), play.combat.fighters[move.fighter]
    if (
        move.fighter not in bout.fighters
        or fighter.player != play.player
        or not is_on_table(fighter)
    ):
        play.refuse(Rule.NOT_FIGHTING, card=fighter.card, player=play.player)
    receiver = play.card(fighter.card)
    cap, before = max(receiver.vitality, 0), bout.channeled.get(move.fighter, 0)
    if not receiver.receives:
        play.report(breach(Rule.CANNOT_RECEIVE, card=fighter.card))
    if before >= cap:
        play.report(breach(Rule.CHANNELING_CAPPED, card=fighter.card, most=cap))
    source = move.channeler or play.guardian_of(play.player)
    cmp = play.card(source).cmp
    if cmp is None:
        play.report(breach(Rule.CANNOT_CHANNEL, card=source))
    if move.channeler:
        _turn_up(play, move, move.channeler)
    else:
        play.spend(play.player, 1, CHANNELING)
    after = min(before + (cmp or 0), cap)
    play.show("channeling", card=source, cmp=cmp or 0, gain=after - before, most=cap)
    play.set(f"combat.bout.channeled.{move.fighter}", after, CHANNELING)


def card_effect(play: GuardiansPlay, move: CardEffect) -> None:
    if move.fate:
        seal_fate(play, move.fighter, move.fate, CARD_TEXT)
    play.shift(f"combat.fighters.{move.fighter}.bonus", move.bonus, CARD_TEXT)


def state_result(play: GuardiansPlay, move: StateResult) -> None:
    _bout(play)
    play.set("combat.bout.stated", move.result, Reason("stated"))


def _bout(play: GuardiansPlay) -> Bout:
    return play.combat.bout or play.refuse(Rule.NO_MATCH_UP)


def _turn_up(play: GuardiansPlay, move: Channel, card: str) -> None:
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
