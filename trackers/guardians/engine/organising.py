"""The first phase of a turn: placing cards on the Strongholds, then showing the Up-cards."""

from collections.abc import Iterator, Mapping

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.guardians.engine.lasting_effects import end_effects
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import is_rubble, stronghold_owner
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.formats import is_organising_manual
from trackers.guardians.model.board import HOME_SPACES, LANDS, SEATS, SeatId, Space, side_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Attach, Garrison, PlaceShield, TakeBackShield, UpCards
from trackers.guardians.model.state import Stack
from trackers.guardians.parts.card_bans import BarsOrganising
from trackers.guardians.parts.movement import MovesFirst

ORGANISED = Reason("organised")
UP_CARDS = Reason("up_cards")
# The range in the catalogue, offered as answers. A move may give any other number.
UP_NUMBERS = range(-5, 31)


def rubble_breaches(play: GuardiansPlay, space: Space) -> Iterator[Breach]:
    if is_rubble(play.state, space):
        yield breach(Rule.RUBBLE, Fix(f"strongholds.{space}.rubble", False), space=space)


def own_stronghold_breaches(play: GuardiansPlay, space: Space) -> Iterator[Breach]:
    if space in HOME_SPACES[play.player]:
        yield from rubble_breaches(play, space)
    else:
        yield breach(Rule.NOT_YOUR_STRONGHOLD, player=play.player, space=space)


def place_shield(play: GuardiansPlay, move: PlaceShield) -> None:
    play.require_phase("organise")
    _check_placement(play, move.space)
    if move.space in play.me.stacks:
        play.refuse(Rule.SHIELD_THERE, player=play.player, space=move.space)
    shield = "bearer" if move.bearer else move.shield
    if shield == "bearer" and any(stack.shield == "bearer" for stack in play.me.stacks.values()):
        play.report(breach(Rule.SECOND_BEARER, player=play.player))
    play.put_stack(play.player, move.space, Stack(shield=shield, bearer=move.bearer), ORGANISED)


def take_back_shield(play: GuardiansPlay, move: TakeBackShield) -> None:
    play.require_phase("organise")
    play.require_stack(move.space)
    if stronghold_owner(play.state, move.space) != play.player:
        play.report(breach(Rule.NO_TAKING_BACK))
    play.report(*barred_space_breaches(play, move.space))
    play.put_stack(play.player, move.space, None, ORGANISED)


def garrison(play: GuardiansPlay, move: Garrison) -> None:
    # A stack on its own Stronghold may drop off or pick up creatures while moving.
    is_exchange = play.state.phase == "movement" and move.space in play.me.stacks
    play.require_phase("movement" if is_exchange else "organise")
    _check_placement(play, move.space)
    play.put_garrison(play.player, move.space, move.present, ORGANISED)


def attach(play: GuardiansPlay, move: Attach) -> None:
    play.require_phase("organise")
    space, is_downgrade = move.space, play.card(move.card).kind == "downgrade"
    if space in LANDS:
        play.refuse(Rule.NO_STRONGHOLD, space=space)
    if is_downgrade and side_of(space) == play.player:
        play.report(breach(Rule.DOWNGRADE_OWN))
    play.report(*(rubble_breaches if is_downgrade else own_stronghold_breaches)(play, space))
    if space == HOME_SPACES[side_of(space)][1]:
        play.report(breach(Rule.ENDS_ONLY))
    stronghold = play.state.strongholds[space]
    for upgrade in stronghold.upgrades:
        if is_downgrade or upgrade in (stronghold.upgrade, move.card):
            play.report(breach(Rule.ALREADY_UPGRADED, space=space, card=upgrade))
    play.report(*barred_space_breaches(play, space))
    slot = "downgrade" if is_downgrade else "upgrade"
    play.set(f"strongholds.{space}.{slot}", move.card, ORGANISED)
    play.show_reminder(move.card)


def up_cards(play: GuardiansPlay, move: UpCards) -> None:
    play.require_phase("organise")
    start_movement(play, move.numbers)
    if not is_organising_manual(play.state):
        trigger_on_table(play, "organised", *play.sources())


def start_movement(play: GuardiansPlay, numbers: Mapping[SeatId, int]) -> None:
    ask_up_cards(play, numbers)
    set_first_player(play)
    play.set("phase", "movement", UP_CARDS)
    end_effects(play, "next_movement")


def ask_up_cards(play: GuardiansPlay, given: Mapping[SeatId, int], code: str = "up_card") -> None:
    p1_number = play.ask(Phrase(code, {"player": "p1"}), UP_NUMBERS, given.get("p1"))
    p2_number = play.ask(
        Phrase(code, {"player": "p2"}),
        UP_NUMBERS,
        given.get("p2"),
        lambda number: [breach(Rule.UP_CARDS_TIE)] if number == p1_number else [],
    )
    for seat, number in zip(SEATS, (p1_number, p2_number), strict=True):
        play.set(f"players.{seat}.up_card", number, UP_CARDS)


def set_first_player(play: GuardiansPlay) -> None:
    p1_number, p2_number = (play.state.players[seat].up_card for seat in SEATS)
    claimants = {source.player for source, _ in play.find_all(MovesFirst)}
    if len(claimants) == 1:
        first = claimants.pop()
    elif p1_number is None or p2_number is None or p1_number == p2_number:
        first = play.ask(Phrase("first_player"), SEATS, label_fact="player")
    else:
        first = "p1" if p1_number > p2_number else "p2"
    play.set("first_player", first, UP_CARDS)
    play.set("active_player", first, UP_CARDS)


def barred_space_breaches(play: GuardiansPlay, space: Space) -> Iterator[Breach]:
    for source, _ in play.find_all(BarsOrganising) if play.state.phase == "organise" else ():
        if (source.player, source.space) == (play.enemy, space):
            yield breach(Rule.SPACE_BARRED, card=source.card, space=space)


def _check_placement(play: GuardiansPlay, space: Space) -> None:
    play.report(*own_stronghold_breaches(play, space), *barred_space_breaches(play, space))
    if play.state.players[play.enemy].occupies(space):
        play.refuse(Rule.ENEMY_THERE, space=space)
