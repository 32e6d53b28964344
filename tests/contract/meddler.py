"""A player of any game who also corrects the books, in every way that the API allows."""

from collections import Counter

from tests.contract.player import RandomPlayer

MOST_OBSTACLES = 12


class Meddler(RandomPlayer):
    """`trail` holds the states that undo must retrace, and `undone` those that redo must."""

    def __init__(self, phone, seed, *, altered=False):
        super().__init__(phone, seed)
        self.altered = altered
        self.trail, self.undone = [phone.state()], []
        self.done = Counter()

    def play(self, steps):
        meddling = [self.adjust, self.house_rule, self.overrule, self.undo, self.amend]
        for _ in range(steps):
            if self.phone.get("/score").json["final"]:
                break
            self.random.choice(meddling)() if self.random.random() < 0.3 else self.move()
        # However soon the game ended, each of these has happened.
        for meddle in meddling:
            for _ in range(50):
                if self.done[meddle.__name__]:
                    break
                meddle()
                self.undo() if self.phone.get("/score").json["final"] else self.move()

    def move(self):
        self.enter("move", self.pick(self.open_offers())["move"])

    def overrule(self):
        if closed := self.closed_offers():
            self.enter("overrule", self.pick(closed)["move"])

    def house_rule(self):
        waived = self.trail[-1]["house_rules"]
        codes = [*waived, *(offer["breaches"][0]["code"] for offer in self.closed_offers())]
        if codes:
            code = waived[0] if len(waived) > 1 else self.random.choice(codes)
            move = {"type": "house_rule", "code": code, "waived": code not in waived}
            self.note("house_rule", self.phone.move(move))

    def adjust(self):
        reply = self.phone.move({"type": "adjust", "edits": [self.edit()]})
        if reply.status_code != 400:
            self.note("adjust", reply)

    def edit(self):
        """Shifts a number, takes a piece away, or gives a key a value that it once had."""
        key, value = self.random.choice(list(values_in(self.random.choice(self.trail))))
        if type(value) is int and self.random.random() < 0.7:
            return {"op": "shift", "key": key, "value": self.random.choice([-2, -1, 1, 2, 4])}
        if value is None or (isinstance(value, dict) and self.random.random() < 0.5):
            return {"op": "remove", "key": key}
        return {"op": "set", "key": key, "value": value}

    def undo(self):
        for _ in range(min(self.random.randint(1, 3), len(self.trail) - 1)):
            self.undone.append(self.trail.pop())
            assert self.phone.undo().json["state"] == self.trail[-1]
            self.done["undo"] += 1
        while self.undone and self.random.random() < 0.5:
            self.trail.append(self.undone.pop())
            assert self.phone.redo().json["state"] == self.trail[-1]

    def amend(self):
        """The amendment that was stored, if its obstacles could be settled."""
        moves = self.phone.history()
        if not moves:
            return None
        target = self.random.choice(moves[-30:])["revision"]
        body = {"op": self.random.choice(["replace", "insert", "remove"]), "target": target}
        if body["op"] != "remove":
            past = self.phone.get(before=target)
            if self.altered and past.status_code == 422:
                # An import keeps a move that cannot be replayed, and names it when it must be.
                assert past.json["target"]
                return None
            then = past.json["state"]
            seat = then["active_player"] or self.random.choice(sorted(then["players"]))
            offers = self.phone.get("/options", player=seat, before=target).json["offers"]
            if not (offers := [offer for offer in offers if offer["verdict"] != "illegal"]):
                return None
            body["move"] = self.pick(offers)["move"]
        for _ in range(MOST_OBSTACLES):
            preview = self.phone.preview(**body)
            assert preview.status_code == 200, (body, preview.json)
            if not (obstacle := preview.json["obstacle"]):
                reply = self.note("amend", self.phone.amend(**body))
                assert reply.json["entry"]["changes"] == preview.json["changes"]
                assert self.phone.get("/score").json == preview.json["score_after"]
                return body
            self.settle(body, obstacle)
        return None

    def settle(self, body, obstacle):
        move = self.answered(obstacle)
        if target := obstacle["target"]:
            others = [each for each in body.get("settle", ()) if each["target"] != target]
            way = {"op": "replace", "move": move} if move else {"op": "remove"}
            body["settle"] = [*others, {"target": target, **way}]
        else:
            body |= {"move": move or body["move"], "anyway": codes_of(obstacle)}

    def closed_offers(self):
        offers = self.offers(self.random.choice(sorted(self.trail[-1]["players"])))
        return [o for o in offers if o["breaches"] and all(b["recordable"] for b in o["breaches"])]

    def enter(self, kind, move):
        """Answers the move's questions and accepts its breaches, unless it has no meaning."""
        while move:
            check = self.phone.check(move).json
            if not check["question"] and all(each["recordable"] for each in check["breaches"]):
                self.note(kind, self.phone.move(move, anyway=codes_of(check)))
            move = self.answered(check)

    def answered(self, check):
        """The move with one more answer, which is legal if any is."""
        if not (question := check["question"]):
            return None
        legal = any(not answer["breaches"] for answer in question["answers"])
        choice = self.answer(question) if legal else question["answers"][0]["choice"]
        return {**check["move"], "choices": [*check["move"].get("choices", ()), choice]}

    def note(self, kind, reply):
        assert reply.status_code == 201, (reply.request.json, reply.json)
        self.trail.append(reply.json["state"])
        self.undone.clear()
        self.done[kind] += 1
        return reply


def codes_of(check):
    return [breach["code"] for breach in check["breaches"]]


def values_in(node, prefix=""):
    """Every key of a state, with its value."""
    for name, value in node.items():
        yield prefix + name, value
        if isinstance(value, dict):
            yield from values_in(value, f"{prefix}{name}.")
