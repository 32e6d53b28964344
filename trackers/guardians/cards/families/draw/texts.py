from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import COMMAND, OffBooks, Price
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.draw import (
    ChangeDraw,
    ClaimEmptyLands,
    CopyDraw,
    DrawFromDiscards,
    ReturnToDeck,
    SetDraw,
    TakeFromDeck,
)
from trackers.guardians.parts.effects import IfYes, Lasts, May, Must, On, PayStones, Roll, Timing
from trackers.guardians.parts.selectors import If

TEXTS = {
    "ankh": does(
        May("settlement", [Lasts([On("draw", [ChangeDraw(1)])], "next_draw")],
            limit="turn", label="discard_to_draw"),
        OffBooks("discard_one")),
    "assassin_of_shadow": does(
        Timing("organise"), On("shown", [TakeFromDeck("enemy_creature", least=0, side="enemy")])),
    "buster_scrimbo": does(
        May("draw", [ChangeDraw(1)], limit="turn", from_hand=True, when=If("is_up_card"))),
    "chickenhead_mccracken": does(
        May("up_cards", [TakeFromDeck("gold", least=0, most=3)], limit="turn", from_hand=True,
            when=If("is_up_card"), reading="stays_up_card")),
    "cuthbert_the_resurrector": does(Timing("draw"), On("shown", [DrawFromDiscards()])),
    "eisnmir_master_of_posessions": does(
        On("enemy_hand_item", [TakeFromDeck("top_card")], reading="hand_items_only")),
    "grunwald_the_usurper": does(
        Timing("draw"), On("shown", [ClaimEmptyLands()], reading="both_draws")),
    "phase_assassin": does(
        Timing("draw"),
        On("shown", [PayStones(), ChangeDraw(Times(-1), "enemy")], reading="this_draw")),
    "planes_of_entropy": does(
        Timing("draw"), On("shown", [Roll(), SetDraw()], reading="no_modifiers")),
    "ptal_keeper_of_the_balance": does(
        May("draw", [CopyDraw()], limit="turn", cost=2, reading="final_draw")),
    "rosetta_stone": does(Timing("settlement"), Price(1), On("shown", [ReturnToDeck(5)])),
    "sebek_queen_of_magicians": does(
        Must("command", [TakeFromDeck("spell", least=0)], limit="combat", when=If("deck_counted"),
             roles=COMMAND)),
    "tes_let_leader_with_foresight": by_hand(
        "draw", "tes_let_leader_with_foresight",
        May("draw", [TakeFromDeck("players_up_card")], limit="turn", label="discard_up_card",
            when=If("deck_counted"))),
    "tookle_leader_of_the_many": does(On("draw", [IfYes("small_up_card", [ChangeDraw(1)])])),
}  # fmt: skip
