"""What the end screen is drawn from."""

from tests.api.samples import passing, project, under_way


def play(card, player="p1", **rest):
    return {"type": "play_card", "player": player, "card": card, **rest}


def test_a_card_earns_its_gains_net_of_its_price_and_not_its_victims_losses(embedded_http):
    phone = under_way(embedded_http)
    theft = {"kind": "steal", "resource": "megacredits", "player": "p2", "amount": 3}
    city = [{"kind": "space", "tile": "city", "space": "A1"}]
    moves = play("rover_construction"), play("hired_raiders", choices=[theft])
    for move in (*moves, project("city", "p2", choices=city)):
        assert phone.move(move).status_code == 201
    earnings = phone.get("/earnings").json["earnings"]
    money = {(e["player"], e["card"]): e["amount"] for e in earnings if "stock" in e["key"]}
    assert money == {
        ("p1", "beginner_corporation"): 42,
        ("p2", "beginner_corporation"): 42,
        ("p1", "rover_construction"): -8 + 2,
        ("p1", "hired_raiders"): -1 + 3,
    }


def test_the_score_at_the_end_of_a_round_follows_an_amendment(embedded_http):
    phone = under_way(embedded_http)
    for move in (project("power_plant"), passing("p2"), passing("p1")):
        assert phone.move(move).status_code == 201

    def totals():
        return [move["totals"] for move in phone.get("/history").json["moves"] if move["totals"]]

    assert totals() == [{"p1": 20, "p2": 20}]
    assert phone.amend("replace", 3, project("asteroid")).status_code == 201
    assert totals() == [{"p1": 21, "p2": 20}]
