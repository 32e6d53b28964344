"""The moves worth judging for a player. Whether each is open is for the rules to say."""

from collections.abc import Iterator, Sequence

from trackers.mars import honours, moves
from trackers.mars.actions import PROJECTS
from trackers.mars.deck import Deck
from trackers.mars.ids import require_card
from trackers.mars.state import MarsState
from trackers.mars.tableau import RESEARCH_CARDS


def moves_to_try(
    state: MarsState, deck: Deck, player: str, cards: Sequence[str]
) -> Iterator[moves.MarsMove]:
    for card in cards:
        require_card(state, deck, card, "cards")
        if card in deck.printed and deck.printed[card].kind != "corporation":
            yield moves.PlayCard(player=player, card=card)
    me = state.players[player]
    match state.phase:
        case "setup" if not me.corporation:
            for each in deck.printed.values():
                if each.kind == "corporation":
                    yield moves.ChooseCorporation(
                        player=player, corporation=each.id, cards_bought=0
                    )
        case "research" if not me.researched:
            for count in range(RESEARCH_CARDS + 1):
                yield moves.BuyCards(player=player, count=count)
        case "action":
            yield from _actions(state, deck, player)
        case "final_greenery":
            yield moves.FinalGreenery(player=player)
            yield moves.Finish(player=player)


def _actions(state: MarsState, deck: Deck, player: str) -> Iterator[moves.MarsMove]:
    me = state.players[player]
    if me.first_action_owed:
        yield moves.FirstAction(player=player)
    for card in deck.cards_of(me):
        if card.action:
            yield moves.CardAction(player=player, card=card.id)
    for project in PROJECTS:
        yield moves.StandardProject(player=player, project=project)
    yield moves.SellPatents(player=player, count=1)
    yield moves.ConvertPlants(player=player)
    yield moves.ConvertHeat(player=player)
    for milestone in honours.MILESTONES[state.board]:
        yield moves.ClaimMilestone(player=player, milestone=milestone)
    for award in honours.AWARDS[state.board]:
        yield moves.FundAward(player=player, award=award)
    yield moves.EndTurn(player=player)
    yield moves.Pass(player=player)
