"""The candidate moves for a player. The rules then judge which are legal."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.id_checks import require_card
from trackers.mars.engine.turn.card_moves import RESEARCH_CARDS
from trackers.mars.model import moves

Ids = tuple[str, ...]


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
    projects = (id for id, project in rulebook.projects.items() if project.in_play(view.state))
    in_play = rulebook.milestones_and_awards(view.state)
    yield from _standard_actions(
        player, tuple(projects), tuple(in_play.milestones), tuple(in_play.awards)
    )
    for expansion in rulebook.expansions:
        yield from expansion.offers(view)
    yield moves.EndTurn(player=player)
    yield moves.Pass(player=player)


@lru_cache(maxsize=256)
def _standard_actions(
    player: str, projects: Ids, milestones: Ids, awards: Ids
) -> Sequence[moves.MarsMove]:
    """Cached, since most requests ask for other types of move and discard these."""
    return (
        *(moves.StandardProject(player=player, project=id) for id in projects),
        moves.SellPatents(player=player, count=1),
        moves.ConvertPlants(player=player),
        moves.ConvertHeat(player=player),
        *(moves.ClaimMilestone(player=player, milestone=id) for id in milestones),
        *(moves.FundAward(player=player, award=id) for id in awards),
    )
