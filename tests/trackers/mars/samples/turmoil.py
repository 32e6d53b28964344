from tests.trackers.mars.scenario import game_with, mat, move, play, tiles

# One neutral delegate each in Mars First, which is dominant, and in the Kelvinists.
OPTIONS = {"turmoil": True, "global_events": ["riots", "snow_cover"]}
VENUS_AND_COLONIES = {"venus": True, "colonies": True}
VENUS_AND_COLONIES |= {"colony_tiles": ["ceres", "europa", "luna", "pluto", "titan"]}


def seated(**parties):
    """Each party is given as its delegates by owner. The first owner leads."""
    return {
        id: {"delegates": delegates, "leader": next(iter(delegates), None)}
        for id, delegates in parties.items()
    }


POSITION = {"turmoil": {"parties": seated(mars_first={"neutral": 2}, unity={"neutral": 2})}}


def turmoil(*mats, seats=2, options=None, table=None, parties=None, **committee):
    """The action phase. Keywords set the committee, and `table` sets the rest of the state."""
    committee["parties"] = seated(**parties or {})
    options = OPTIONS | (options or {})
    return game_with(*mats, seats=seats, options=options, turmoil=committee, **table or {})


def at_event(event, *mats, table=None, **rest):
    """The Turmoil step, with this as the current event."""
    events = {"current": event, "coming": None, "distant": None}
    return turmoil(*mats, events=events, table={"phase": "global_event"} | (table or {}), **rest)


def governing(*mats, **rest):
    return turmoil(*mats, table={"phase": "new_government"}, **rest)


def send(party, **fields):
    return move("send_delegate", party=party, **fields)


def policy(party, **fields):
    return move("party_action", party=party, **fields)


def resolve(*choices, **fields):
    return move("resolve_event", *choices, **fields)


def reveal(event, **fields):
    return move("reveal_event", event=event, **fields)


def to(party, count=1):
    return {"kind": "send_delegates", "party": party, "count": count}


def ban(party, player):
    return {"kind": "remove_delegate", "party": party, "player": player}


OCEANS = {"tiles": tiles("ocean", None, "A2", "A4")}
NONE_LEFT = {"parties": {"reds": {"p1": 7}}, "lobby": {"p1": 0}}

QUESTIONS = [
    (at_event("dry_deserts", table=OCEANS), resolve()),
    (
        at_event("corrosive_rain", mat(holding={"dirigibles": 2}), options=VENUS_AND_COLONIES),
        resolve(),
    ),
]
RECORDABLE = {
    "needs_party": (turmoil(), play("sponsored_mohole")),
    "needs_chair": (turmoil(), play("public_celebrations")),
    "somebody_passed": (
        turmoil(mat(), mat(passed=True), ruling_party="reds", options={"prelude_2": True}),
        play("red_appeasement"),
    ),
    "lobby_empty": (turmoil(lobby={"p1": 0}), send("reds", source="lobby")),
    "too_few_delegates": (turmoil(**NONE_LEFT), send("unity")),
    "no_neutral_delegate": (turmoil(), play("recruitment")),
    "chairman_not_neutral": (
        turmoil(parties={"reds": {"p1": 1}}, chairman="p2"),
        play("vote_of_no_confidence"),
    ),
    "party_not_ruling": (turmoil(), policy("kelvinists")),
    "policy_used": (turmoil(ruling_party="scientists", policy_used=["p1"]), policy("scientists")),
    "not_the_current_event": (at_event("riots"), resolve(event="pandemic")),
    "event_seen": (governing(events={"discarded": ["pandemic"]}), reveal("pandemic")),
    "event_left_out": (governing(), reveal("venus_infrastructure")),
}
UNRECORDABLE = {
    "no_such_delegate": (turmoil(chairman="p1"), play("banned_delegate", ban("reds", "p2"))),
    "event_on_the_board": (governing(), reveal("riots")),
    "no_ocean_there": (
        at_event("dry_deserts", table=OCEANS),
        resolve({"kind": "remove_ocean", "space": "A5"}),
    ),
}
