"""The preludes. Discounts and metals do not apply to their `cost`."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.expansions.prelude.parts import NoGlobalRequirements
from trackers.mars.expansions.prelude.play_or_discard import PlayFromHand
from trackers.mars.parts.effects.mat import Draw, DrawTagged, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.perks import Discount

card = partial(Card, kind="prelude", series="P")

CARDS = [
    card("Allied Bank", number=1, tags=["earth"],
         on_play=[Produce(megacredits=4), Gain(megacredits=3)]),
    card("Aquifer Turbines", number=2, cost=3, tags=["power"],
         on_play=[Produce(energy=2), Place("ocean")]),
    card("Biofuels", number=3, tags=["microbe"],
         on_play=[Produce(plants=1, energy=1), Gain(plants=2)]),
    card("Biolab", number=4, tags=["science"], on_play=[Produce(plants=1), Draw(3)]),
    card("Biosphere Support", number=5, tags=["plant"],
         on_play=[Produce(megacredits=-1, plants=2)]),
    card("Business Empire", number=6, cost=6, tags=["earth"], on_play=[Produce(megacredits=6)]),
    card("Dome Farming", number=7, tags=["plant", "building"],
         on_play=[Produce(megacredits=2, plants=1)]),
    card("Donation", number=8, on_play=[Gain(megacredits=21)]),
    card("Early Settlement", number=9, tags=["building", "city"],
         on_play=[Produce(plants=1), Place("city")]),
    card("Ecology Experts", number=10, tags=["plant", "microbe"],
         on_play=[Produce(plants=1), PlayFromHand(NoGlobalRequirements())]),
    card("Excentric Sponsor", number=11, custom_id="eccentric_sponsor",
         on_play=[PlayFromHand(Discount(25))]),
    card("Experimental Forest", number=12, tags=["plant"],
         on_play=[Place("greenery"), DrawTagged(2, "plant")]),
    card("Galilean Mining", number=13, cost=5, tags=["jovian"], on_play=[Produce(titanium=2)]),
    card("Great Aquifer", number=14, on_play=[Place("ocean"), Place("ocean")]),
    card("Huge Asteroid", number=15, cost=5, on_play=[Raise("temperature", 3)]),
    card("Io Research Outpost", number=16, tags=["jovian", "science"],
         on_play=[Produce(titanium=1), Draw(1)]),
    card("Loan", number=17, on_play=[Produce(megacredits=-2), Gain(megacredits=30)]),
    card("Martian Industries", number=18, tags=["building"],
         on_play=[Produce(steel=1, energy=1), Gain(megacredits=6)]),
    card("Metal-Rich Asteroid", number=19,
         on_play=[Gain(steel=4, titanium=4), Raise("temperature", 1)]),
    card("Metals Company", number=20, on_play=[Produce(megacredits=1, steel=1, titanium=1)]),
    card("Mining Operations", number=21, tags=["building"],
         on_play=[Produce(steel=2), Gain(steel=4)]),
    card("Mohole", number=22, tags=["building"], on_play=[Produce(heat=3), Gain(heat=3)]),
    card("Mohole Excavation", number=23, tags=["building"],
         on_play=[Produce(steel=1, heat=2), Gain(heat=2)]),
    card("Nitrogen Shipment", number=24,
         on_play=[Produce(plants=1), Gain(megacredits=5), RaiseRating(1)]),
    card("Orbital Construction Yard", number=25, tags=["space"],
         on_play=[Produce(titanium=1), Gain(titanium=4)]),
    card("Polar Industries", number=26, tags=["building"],
         on_play=[Produce(heat=2), Place("ocean")]),
    card("Power Generation", number=27, tags=["power"], on_play=[Produce(energy=3)]),
    card("Research Network", number=28, tags=["wild"], on_play=[Produce(megacredits=1), Draw(3)]),
    card("Self-Sufficient Settlement", number=29, tags=["building", "city"],
         on_play=[Produce(megacredits=2), Place("city")]),
    card("Smelting Plant", number=30, tags=["building"],
         on_play=[Gain(steel=5), Raise("oxygen", 2)]),
    card("Society Support", number=31,
         on_play=[Produce(megacredits=-1, plants=1, energy=1, heat=1)]),
    card("Supplier", number=32, tags=["power"], on_play=[Produce(energy=2), Gain(steel=4)]),
    card("Supply Drop", number=33, on_play=[Gain(steel=8, titanium=3, plants=3)]),
    card("UNMI Contractor", number=34, tags=["earth"], on_play=[RaiseRating(3), Draw(1)]),
    card("Acquired Space Agency", number=35, on_play=[Gain(titanium=6), DrawTagged(2, "space")]),
]  # fmt: skip
