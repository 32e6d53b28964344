"""The base game, declared like any other expansion."""

from dataclasses import dataclass

from trackers.mars.engine import terraforming
from trackers.mars.engine.cards.perks import PaymentMethod, Purchase
from trackers.mars.engine.rulebook.expansion import Expansion, Project, SoloLimit, Track
from trackers.mars.engine.turn import actions, card_moves, milestones_awards, turns
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.expansions.base import active, automated, corporations, events, tharsis
from trackers.mars.model import choices, moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import OCEANS, OXYGEN, TEMPERATURE
from trackers.mars.model.vocabulary import Tag
from trackers.mars.parts.effects.mat import Produce
from trackers.mars.parts.effects.terraforming import Place, Raise


@dataclass(frozen=True)
class MetalFor(PaymentMethod):
    """Pays for a card with this tag, and for an action that allows it."""

    tag: Tag

    def pays_for(self, purchase: Purchase) -> bool:
        return self.tag in purchase.tags or self.currency in purchase.metals


EXPANSION = Expansion(
    "base",
    choices=[
        choices.SpaceChoice,
        choices.ReductionChoice,
        choices.RemovalChoice,
        choices.TheftChoice,
        choices.HolderChoice,
        choices.SpenderChoice,
        choices.ActionChoice,
        choices.GainChoice,
        choices.SkipChoice,
        choices.OptionChoice,
        choices.AmountChoice,
        choices.PurchaseChoice,
        choices.RevealedChoice,
        choices.CopyChoice,
    ],
    boards={"tharsis": tharsis.BOARD},
    cards=[*active.CARDS, *automated.CARDS, *events.CARDS, *corporations.CARDS],
    tags=[
        "building",
        "space",
        "science",
        "power",
        "earth",
        "jovian",
        "plant",
        "microbe",
        "animal",
        "city",
    ],
    tracks=[
        Track(
            "temperature",
            TEMPERATURE,
            {-24: [Produce(heat=1)], -20: [Produce(heat=1)], 0: [Place("ocean")]},
        ),
        Track("oxygen", OXYGEN, {8: [Raise("temperature", 1)]}),
        Track("oceans", OCEANS),
    ],
    # Heat pays for nothing unless a card says so.
    payment_methods=[
        MetalFor("steel", 2, "building"),
        MetalFor("titanium", 3, "space"),
        PaymentMethod("heat", 1),
    ],
    moves={
        moves.ChooseCorporation: card_moves.choose_corporation,
        moves.ChooseUnknownCorporation: card_moves.choose_corporation,
        moves.BuyCards: card_moves.buy_cards,
        moves.FirstAction: as_action(actions.first_action),
        moves.PlayCard: as_action(card_moves.play_card),
        moves.PlayUnknownCard: as_action(card_moves.play_unknown_card),
        moves.CardAction: as_action(actions.card_action),
        moves.StandardProject: as_action(actions.standard_project),
        moves.SellPatents: as_action(actions.sell_patents),
        moves.ConvertPlants: as_action(actions.convert_plants),
        moves.ConvertHeat: as_action(actions.convert_heat),
        moves.ClaimMilestone: as_action(milestones_awards.claim_milestone),
        moves.FundAward: as_action(milestones_awards.fund_award),
        moves.ClaimUnlistedMilestone: as_action(milestones_awards.claim_unlisted_milestone),
        moves.FundUnlistedAward: as_action(milestones_awards.fund_unlisted_award),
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
    solo_goals={"terraforming": terraforming.terraforming_shortfalls},
    solo_limits=[SoloLimit(14)],
    breach_codes=list(Rule),
)
