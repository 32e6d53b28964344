"""The keys and questions of Turmoil."""


def flatten(state):
    if (turmoil := state["turmoil"]) is None:
        return
    yield from ((key, turmoil[key]) for key in ("ruling_party", "dominant_party", "chairman"))
    for id, party in turmoil["parties"].items():
        yield f"parties.{id}.leader", party["leader"]
        yield from ((f"parties.{id}.{owner}", n) for owner, n in party["delegates"].items())
    for seat in state["players"]:
        yield from ((f"{seat}.{k}", turmoil[k][seat]) for k in ("lobby", "reserve", "influence"))
    for place in ("current", "coming", "distant"):
        yield f"events.{place}", turmoil["events"][place]


def translate_move(move):
    return {"source" if name == "from" else name: value for name, value in move.items()}


def possible_politics(phone, ask):
    send = {"type": "send_delegate", "party": "reds"}
    moves = [(source, send | {"source": source}) for source in ("lobby", "reserve")]
    moves += [
        ("party_action", {"type": "party_action", "party": party})
        for party in ("kelvinists", "scientists")
    ]
    return [
        name
        for name, move in moves
        if name in ask["among"]
        and phone.check(move | {"player": ask["player"]}).json["verdict"] == "legal"
    ]


QUESTIONS = {"possible_politics": possible_politics}
