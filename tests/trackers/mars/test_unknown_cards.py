"""A card that we do not know counts as any other does."""

from tests.trackers.mars.scenario import (
    add,
    adjust,
    claim,
    copy,
    game,
    mat,
    play,
    put,
    unknown,
)


def test_it_is_paid_for_and_leaves_the_hand():
    table = game(mat(steel=3)).do(unknown(tags=["building"]))
    assert (table.p1.stock.megacredits, table.p1.stock.steel, table.p1.hand) == (96, 0, 4)
    assert game(mat(megacredits=9)).breaches(unknown()) == ["not_enough"]


def test_it_is_discounted():
    table = game(mat("earth_office", "earth_catapult")).do(unknown(tags=["earth"]))
    assert table.p1.stock.megacredits == 100 - (10 - 3 - 2)


def test_its_immediate_changes_earn_their_bonuses():
    changes = {"stock": {"plants": 2}, "production": {"steel": 1}, "terraform_rating": 1, "draw": 2}
    card = unknown(put("special", "C4"), temperature=3, oxygen=1, tiles=["special"], **changes)
    table = game().do(card)
    assert (table.temperature, table.oxygen, table.tiles["C4"].owner) == (-24, 1, "p1")
    assert (table.p1.terraform_rating, table.p1.hand, table.p1.stock.plants) == (25, 6, 2)
    assert (table.p1.production.steel, table.p1.production.heat) == (1, 1)


def test_what_it_takes_away_must_be_there():
    assert game().breaches(unknown(production={"energy": -1})) == ["production_too_low"]
    assert game().breaches(unknown(stock={"plants": -1})) == ["not_enough"]


def test_it_triggers_anyones_cards():
    table = game(mat("optimal_aerobraking"), mat(corporation="saturn_systems"))
    table.do(unknown(kind="event", tags=["space", "jovian"]))
    assert (table.p1.stock.megacredits, table.p1.stock.heat) == (93, 3)
    assert table.p2.production.megacredits == 1
    assert (table.p1.tags.event, table.p1.tags.jovian) == (1, 0)


def test_its_tags_meet_requirements():
    assert game().breaches(play("fusion_power")) == ["needs_tags"]
    assert game().do(unknown(tags=["power", "power"])).allows(play("fusion_power"))


def test_it_counts_for_milestones_awards_and_the_score():
    table = game(mat(tags={"building": 7}), awards={"scientist": "p2"})
    table.do(unknown(tags=["building", "science"], points=-2), claim("builder"))
    assert [table.points(part) for part in ("milestones", "awards", "cards")] == [
        [5, 0],
        [5, 0],
        [-2, 0],
    ]


def test_other_cards_may_add_to_it_and_copy_it():
    table = game().do(unknown(holds="microbes", tags=["building"], production={"heat": 2}))
    (card,) = table.p1.cards
    fed = table.after(play("imported_nitrogen", add(3, "microbes", card)))
    assert fed.p1.cards[card].resources == 3
    assert table.after(play("robotic_workforce", copy(card))).p1.production.heat == 4


def test_its_face_can_be_corrected_later():
    table = game().do(unknown())
    face = f"players.p1.cards.{next(iter(table.p1.cards))}.face"
    table.do(adjust(("set", f"{face}.points", 3), ("set", f"{face}.tags", ["plant"])))
    assert (table.points("cards"), table.p1.tags.plant) == ([3, 0], 1)


def test_it_is_known_by_its_name_and_played_once():
    table = game().do(unknown(name="Dusk Laser"))
    assert table.breaches(unknown(name=" dusk  LASER")) == ["already_yours"]
    assert table.breaches(unknown(name="Dusk Laser", by="p2")) == ["played_by_another"]
    assert table.allows(unknown(name="黄昏"))
