"""When a card is in play more than once, the player says which copy a move is for."""

from tests.trackers.guardians.scenario import GUARDIANS, TURNED, fight, game, side, terrain


def with_hats(*spaces):
    north = side(stacks={"a3": TURNED, "b3": TURNED})
    table = game(north=north, terrain=terrain("p2", "woods", "a3", "b3"), phase="settlement")
    for space in spaces:
        table.play("play_card", card="voodoo_hat", answers=[space])
    return table


def labels(table, *move, **fields):
    return [answer.label.facts for answer in table.judge(*move, **fields).question.answers]


def spaces_with_effects(table):
    return [effect["space"] for effect in table["effects"].values()]


def test_buying_off_a_voodoo_hat_asks_for_its_stack():
    table = with_hats("a3", "b3")
    offers = GUARDIANS.options(table.state, "p2", types=["use_ability"])
    assert [offer.breaches for offer in offers if offer.move.card == "voodoo_hat"] == [()]
    answers = labels(table, "use_ability", "p2", card="voodoo_hat")
    assert [(facts["player"], facts["space"]) for facts in answers] == [("p2", "a3"), ("p2", "b3")]
    table.play("use_ability", "p2", card="voodoo_hat", answers=["e2"])
    assert (spaces_with_effects(table), table.stones) == (["a3"], (7, 4))


def test_copies_with_the_same_effect_need_no_question():
    table = with_hats("b3", "b3").play("use_ability", "p2", card="voodoo_hat")
    assert spaces_with_effects(table) == ["b3"]


def test_buying_off_a_little_voodoo_hat_asks_for_its_owner():
    table = game().play("play_card", card="little_voodoo_hat")
    table.play("play_card", "p2", card="little_voodoo_hat")
    table.play("use_ability", card="little_voodoo_hat", answers=["e2"])
    assert [effect["player"] for effect in table["effects"].values()] == ["p1"]


def test_the_hat_rack_names_the_stack_of_each_hat():
    answers = labels(with_hats("a3", "b3"), "play_card", card="voodoo_hat_rack")
    assert [facts["space"] for facts in answers] == ["a3", "b3"]


def test_a_bonus_asks_which_of_two_fighting_copies_gets_it():
    table = fight().match("slatch_willer", "thackle")
    table.play("secondary_attack", card="slatch_willer", target=table.fighter("thackle"))
    table.play("use_ability", card="slatch_willer", answers=["f3", 1])
    assert [effect["fighter"] for effect in table["effects"].values()] == ["f3"]


def with_two_monoliths():
    table = game(side("b2"), side("b3"))
    for space in "a1", "c1":
        table.play("play_card", card="monolith_of_power", answers=[space])
    return table


def test_a_dispel_asks_which_copy_of_a_lasting_effect():
    table = with_two_monoliths().play("play_card", "p2", card="dispel_magic", answers=["e2", "e1"])
    assert spaces_with_effects(table) == ["c1"]
    table = with_two_monoliths().play("march", path=["b2", "b3"])
    table.play("play_card", "p2", card="dispel_magic", answers=["e1"])
    assert spaces_with_effects(table) == ["c1"]
