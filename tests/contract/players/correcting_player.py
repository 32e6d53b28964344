"""A random player who also makes every kind of correction that the API allows."""

from collections import Counter

from tests.contract.players.random_player import RandomPlayer

MAX_OBSTACLES = 12


class CorrectingPlayer(RandomPlayer):
    """`states` is the stack of states that undo must restore, and `undone` is redo's stack."""

    def __init__(self, phone, seed, *, corrupted=False):
        super().__init__(phone, seed)
        self.corrupted = corrupted
        self.states, self.undone = [phone.state()], []
        self.done = Counter()

    def play(self, steps):
        corrections = [self.adjust, self.house_rule, self.overrule, self.undo, self.amend]
        for _ in range(steps):
            if self.phone.get("/score").json["final"]:
                break
            self.random.choice(corrections)() if self.random.random() < 0.3 else self.move()
        # Make sure that each correction happens, even if the game ended early.
        for correction in corrections:
            for _ in range(50):
                if self.done[correction.__name__]:
                    break
                correction()
                self.undo() if self.phone.get("/score").json["final"] else self.move()

    def move(self):
        self.enter("move", self.pick(self.legal_offers())["move"])

    def overrule(self):
        if illegal := self.illegal_offers():
            self.enter("overrule", self.pick(illegal)["move"])

    def house_rule(self):
        waived = self.states[-1]["house_rules"]
        codes = [*waived, *(offer["breaches"][0]["code"] for offer in self.illegal_offers())]
        if codes:
            code = waived[0] if len(waived) > 1 else self.random.choice(codes)
            move = {"type": "house_rule", "code": code, "waived": code not in waived}
            self.record("house_rule", self.phone.move(move))

    def adjust(self):
        reply = self.phone.move({"type": "adjust", "edits": [self.edit()]})
        if reply.status_code != 400:
            self.record("adjust", reply)

    def edit(self):
        """An edit that shifts a number, removes a piece, or restores an earlier value."""
        key, value = self.random.choice(list(keys_and_values(self.random.choice(self.states))))
        if type(value) is int and self.random.random() < 0.7:
            return {"op": "shift", "key": key, "value": self.random.choice([-2, -1, 1, 2, 4])}
        if value is None or (isinstance(value, dict) and self.random.random() < 0.5):
            return {"op": "remove", "key": key}
        return {"op": "set", "key": key, "value": value}

    def undo(self):
        for _ in range(min(self.random.randint(1, 3), len(self.states) - 1)):
            self.undone.append(self.states.pop())
            assert self.phone.undo().json["state"] == self.states[-1]
            self.done["undo"] += 1
        while self.undone and self.random.random() < 0.5:
            self.states.append(self.undone.pop())
            assert self.phone.redo().json["state"] == self.states[-1]

    def amend(self):
        """The stored amendment, or None if its obstacles could not be settled."""
        moves = self.phone.history()
        if not moves:
            return None
        target = self.random.choice(moves[-30:])["revision"]
        body = {"op": self.random.choice(["replace", "insert", "remove"]), "target": target}
        if body["op"] != "remove":
            past = self.phone.get(before=target)
            if self.corrupted and past.status_code == 422:
                # A corrupted import may have a move that cannot be replayed. The reply names it.
                assert past.json["target"]
                return None
            old_state = past.json["state"]
            seat = old_state["active_player"] or self.random.choice(sorted(old_state["players"]))
            offers = self.phone.get("/options", player=seat, before=target).json["offers"]
            if not (offers := [offer for offer in offers if offer["verdict"] != "illegal"]):
                return None
            body["move"] = self.pick(offers)["move"]
        for _ in range(MAX_OBSTACLES):
            preview = self.phone.preview(**body)
            assert preview.status_code == 200, (body, preview.json)
            if not (obstacle := preview.json["obstacle"]):
                reply = self.record("amend", self.phone.amend(**body))
                assert reply.json["entry"]["changes"] == preview.json["changes"]
                assert self.phone.get("/score").json == preview.json["score_after"]
                return body
            self.settle(body, obstacle)
        return None

    def settle(self, body, obstacle):
        move = self.with_next_answer(obstacle)
        if target := obstacle["target"]:
            others = [each for each in body.get("settle", ()) if each["target"] != target]
            settlement = {"op": "replace", "move": move} if move else {"op": "remove"}
            body["settle"] = [*others, {"target": target, **settlement}]
        else:
            body |= {"move": move or body["move"], "anyway": breach_codes(obstacle)}

    def illegal_offers(self):
        offers = self.offers(self.random.choice(sorted(self.states[-1]["players"])))
        return [o for o in offers if o["breaches"] and all(b["recordable"] for b in o["breaches"])]

    def enter(self, kind, move):
        """Answer the questions, accept the breaches and enter the move if it is recordable."""
        while move:
            check = self.phone.check(move).json
            if not check["question"] and all(each["recordable"] for each in check["breaches"]):
                self.record(kind, self.phone.move(move, anyway=breach_codes(check)))
            move = self.with_next_answer(check)

    def with_next_answer(self, check):
        """The move with one more answer, legal if possible. None if there is no question."""
        if not (question := check["question"]):
            return None
        legal = any(not answer["breaches"] for answer in question["answers"])
        choice = self.answer(question) if legal else question["answers"][0]["choice"]
        return {**check["move"], "choices": [*check["move"].get("choices", ()), choice]}

    def record(self, kind, reply):
        assert reply.status_code == 201, (reply.request.json, reply.json)
        self.states.append(reply.json["state"])
        self.undone.clear()
        self.done[kind] += 1
        return reply


def breach_codes(check):
    return [breach["code"] for breach in check["breaches"]]


def keys_and_values(node, prefix=""):
    for name, value in node.items():
        yield prefix + name, value
        if isinstance(value, dict):
            yield from keys_and_values(value, f"{prefix}{name}.")
