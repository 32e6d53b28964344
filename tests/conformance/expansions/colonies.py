"""The keys and questions of Colonies."""

from collections import Counter

from tests.conformance.offers import among_offers


def flatten(state):
    if state["colonies"] is None:
        return
    for seat, player in state["players"].items():
        yield f"{seat}.fleets", player["fleets"]
    for id, colony in state["colonies"].items():
        yield f"colonies.{id}.active", colony["track"] is not None
        yield from ((f"colonies.{id}.{k}", colony[k]) for k in ("track", "fleet"))
        yield from ((f"colonies.{id}.{seat}", n) for seat, n in Counter(colony["owners"]).items())


def colony_sites(phone, ask):
    move = {"type": "standard_project", "player": ask["player"], "project": "build_colony"}
    check = phone.check(move).json
    answers = check["question"]["answers"] if check["question"] else []
    choices = check["move"]["choices"] + [a["choice"] for a in answers if not a["breaches"]]
    sites = [choice["colony"] for choice in choices if choice["kind"] == "build_colony"]
    return [site for site in sites if site in ask["among"]]


QUESTIONS = {"possible_trades": among_offers("colony", "trade"), "colony_sites": colony_sites}
