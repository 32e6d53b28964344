"""The candidate moves for a player. The rules then judge which are legal."""

from collections.abc import Iterator, Sequence

from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.id_checks import require_card
from trackers.mars.engine.turn.card_moves import RESEARCH_CARDS
from trackers.mars.model import moves


def moves_to_try(view: View, cards: Sequence[str]) -> Iterator[moves.MarsMove]:
    deck = view.rulebook.deck
    for card in cards:
        require_card(view.state, deck, card, "cards")
        if card in deck.printed and deck.printed[card].is_project:
            yield moves.PlayCard(player=view.player, card=card)
    yield from _phase_moves(view)


def _phase_moves(view: View) -> Iterator[moves.MarsMove]:
    player = view.player
    match "action" if view.me.extra_actions else view.state.phase:
        case "setup" if not view.me.corporation:
            for card in view.rulebook.cards:
                if card.kind == "corporation":
                    yield moves.ChooseCorporation(
                        player=player, corporation=card.id, cards_bought=0
                    )
        case "research" if not view.me.researched:
            for count in range(RESEARCH_CARDS + 1):
                yield moves.BuyCards(player=player, count=count)
        case "action":
            yield from _actions(view)
        case "final_greenery":
            yield moves.FinalGreenery(player=player)
            yield moves.Finish(player=player)
        case phase if step := view.rulebook.phases.get(phase):
            yield from step.offers(view)


def _actions(view: View) -> Iterator[moves.MarsMove]:
    player, rulebook = view.player, view.rulebook
    if view.me.first_action_owed:
        yield moves.FirstAction(player=player)
    for card in view.cards:
        if card.action:
            yield moves.CardAction(player=player, card=card.id)
    for id, project in rulebook.projects.items():
        if project.in_play(view.state):
            yield moves.StandardProject(player=player, project=id)
    yield moves.SellPatents(player=player, count=1)
    yield moves.ConvertPlants(player=player)
    yield moves.ConvertHeat(player=player)
    in_play = rulebook.milestones_and_awards(view.state)
    for milestone in in_play.milestones:
        yield moves.ClaimMilestone(player=player, milestone=milestone)
    for award in in_play.awards:
        yield moves.FundAward(player=player, award=award)
    for expansion in rulebook.expansions:
        yield from expansion.offers(view)
    yield moves.EndTurn(player=player)
    yield moves.Pass(player=player)
