"""The base game with Corporate Era, as the first of the boxes."""

from trackers.mars.engine import actions, planet, tableau, turns
from trackers.mars.engine.actions import as_action
from trackers.mars.engine.box import Expansion, Project, SoloLimit
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.parts.effects.mat import Produce
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.sets.base import active, automated, corporations, events, tharsis
from trackers.mars.sets.base.japanese import NAMES
from trackers.mars.sets.corporate_era import active as a
from trackers.mars.sets.corporate_era import automated as b
from trackers.mars.sets.corporate_era import events as c

ALL_CARDS = [
    card for each in (active, automated, events, a, b, c, corporations) for card in each.CARDS
]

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
