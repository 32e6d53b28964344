from trackers.guardians.cards.declare import does
from trackers.guardians.model.state import Period
from trackers.guardians.parts.abilities import Text
from trackers.guardians.parts.board import PickStack
from trackers.guardians.parts.draw import NewUpCard, TakeFromDeck
from trackers.guardians.parts.effects import Effect, IfYes, May, On, Timing
from trackers.guardians.parts.selectors import If


def _card_replaces(*effects: Effect, limit: Period | None = None) -> Text:
    return does(Timing("up_cards", limit), On("shown", list(effects), reading="new_up_number"))


def _replaces_itself(*effects: Effect) -> Text:
    steps = [*effects, NewUpCard("own")]
    return does(
        May("up_cards", steps, from_hand=True, when=If("is_up_card"), reading="new_up_number")
    )


_DISCARD_ENEMY_UP_CARD = TakeFromDeck("enemy_up_card", side="enemy")

TEXTS = {
    "argammonds_vision": _card_replaces(_DISCARD_ENEMY_UP_CARD, NewUpCard("enemy")),
    "chant_of_the_osirans": _card_replaces(
        IfYes("undead_up_card", [TakeFromDeck("enemy_five", 5, 5, "enemy"), NewUpCard("enemy")]),
        limit="turn"),
    "jonstollo_the_seeker": _replaces_itself(TakeFromDeck("picked_up_card")),
    "sarcophagus_of_haidra": _card_replaces(NewUpCard("own", printed=10)),
    "shadow_strike": _card_replaces(
        TakeFromDeck("players_up_card"), _DISCARD_ENEMY_UP_CARD, NewUpCard("both")),
    "squibby": _replaces_itself(PickStack("own_on_dry_heaps"), TakeFromDeck("joins_stack")),
}  # fmt: skip
