"""The base game with Corporate Era, as the first of the boxes."""

from trackers.mars import actions, moves, planet, tableau, tharsis, turns
from trackers.mars.actions import as_action
from trackers.mars.cards import ALL_CARDS
from trackers.mars.cards.japanese import NAMES
from trackers.mars.effects.mat import Produce
from trackers.mars.effects.terraforming import Place, Raise
from trackers.mars.expansion import Expansion, Project, SoloLimit
from trackers.mars.rules import Rule

BASE = Expansion(
    "base",
    cards=ALL_CARDS,
    japanese=NAMES,
    boards={"tharsis": tharsis.BOARD},
    moves={
        moves.ChooseCorporation: tableau.choose_corporation,
        moves.BuyCards: tableau.buy_cards,
        moves.FirstAction: as_action(actions.first_action),
        moves.PlayCard: as_action(tableau.play_card),
        moves.PlayUnknownCard: as_action(tableau.play_unknown_card),
        moves.CardAction: as_action(actions.card_action),
        moves.StandardProject: as_action(actions.standard_project),
        moves.SellPatents: as_action(actions.sell_patents),
        moves.ConvertPlants: as_action(actions.convert_plants),
        moves.ConvertHeat: as_action(actions.convert_heat),
        moves.ClaimMilestone: as_action(actions.claim_milestone),
        moves.FundAward: as_action(actions.fund_award),
        moves.EndTurn: turns.end_turn,
        moves.Pass: turns.pass_generation,
        moves.FinalGreenery: actions.final_greenery,
        moves.Finish: turns.finish,
    },
    projects={
        "power_plant": Project(11, [Produce(energy=1)]),
        "asteroid": Project(14, [Raise("temperature", 1)]),
        "aquifer": Project(18, [Place("ocean")]),
        "greenery": Project(23, [Place("greenery")]),
        "city": Project(25, [Place("city"), Produce(megacredits=1)]),
    },
    solo_goals={"terraforming": planet.left_to_terraform},
    solo_limits=[SoloLimit(14)],
    breach_codes=list(Rule),
)
