"""The moves worth judging for a player. Whether each is open is for the rules to say."""

from collections.abc import Iterator, Sequence

from trackers.mars.engine.box import Rulebook
from trackers.mars.engine.ids import require_card
from trackers.mars.engine.tableau import RESEARCH_CARDS
from trackers.mars.model import moves
from trackers.mars.model.state import MarsState
from trackers.mars.model.surface import BOARDS


def moves_to_try(
    state: MarsState, rulebook: Rulebook, player: str, cards: Sequence[str]
) -> Iterator[moves.MarsMove]:
    deck = rulebook.deck
    for card in cards:
        require_card(state, deck, card, "cards")
        if card in deck.printed and deck.printed[card].is_project:
            yield moves.PlayCard(player=player, card=card)
    yield from _of_phase(state, rulebook, player)


def _of_phase(state: MarsState, rulebook: Rulebook, player: str) -> Iterator[moves.MarsMove]:
    me, deck = state.players[player], rulebook.deck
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
            yield from _actions(state, rulebook, player)
        case "final_greenery":
            yield moves.FinalGreenery(player=player)
            yield moves.Finish(player=player)
        case phase if step := rulebook.steps.get(phase):
            yield from step.moves_to_try(state, deck, player)


def _actions(state: MarsState, rulebook: Rulebook, player: str) -> Iterator[moves.MarsMove]:
    me = state.players[player]
    if me.first_action_owed:
        yield moves.FirstAction(player=player)
    for card in rulebook.deck.cards_of(me):
        if card.action:
            yield moves.CardAction(player=player, card=card.id)
    for id, project in rulebook.projects.items():
        if project.in_play(state):
            yield moves.StandardProject(player=player, project=id)
    yield moves.SellPatents(player=player, count=1)
    yield moves.ConvertPlants(player=player)
    yield moves.ConvertHeat(player=player)
    for milestone in BOARDS[state.board].milestones:
        yield moves.ClaimMilestone(player=player, milestone=milestone)
    for award in BOARDS[state.board].awards:
        yield moves.FundAward(player=player, award=award)
    yield moves.EndTurn(player=player)
    yield moves.Pass(player=player)
