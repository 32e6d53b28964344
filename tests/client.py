"""A client for one table of the HTTP API."""

from itertools import count

API = "/api/v1"
_ids = count(1)


class TableClient:
    """One device at one table. Most methods return Flask's test responses."""

    def __init__(self, http, table, token):
        self.http, self.table, self.token = http, table, token

    @classmethod
    def start(cls, http, game="mars", players=("Ada", "Ben"), **rest):
        reply = http.post(f"{API}/tables", json={"game": game, "players": list(players), **rest})
        assert reply.status_code == 201, reply.json
        return cls(http, reply.json["id"], reply.json["token"])

    @classmethod
    def importing(cls, http, export):
        """Import an export as a new table, and return its creator's client."""
        reply = http.post(f"{API}/imports", data=export, content_type="application/json")
        assert reply.status_code == 201, reply.json
        return cls(http, reply.json["id"], reply.json["token"])

    def friend(self):
        """Join the table as another device, and return that device's client."""
        code = self.get("/invitation").json["code"]
        return TableClient(
            self.http, self.table, self.http.post(f"{API}/joins", json={"code": code}).json["token"]
        )

    def send(self, method, path="", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        url = f"{API}/tables/{self.table}{path}"
        return self.http.open(url, method=method, headers=headers, **options)

    def get(self, path="", **query):
        return self.send("GET", path, query_string=query)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def write(self, path, **body):
        return self.post(path, **{"id": f"entry-{next(_ids)}", **body})

    def check(self, move, **rest):
        return self.post("/checks", move=move, **rest)

    def move(self, move, **rest):
        return self.write("/moves", move=move, **rest)

    def undo(self):
        return self.write("/undo", seen=self.revision())

    def redo(self):
        return self.write("/redo", seen=self.revision())

    def amend(self, op, target, move=None, **rest):
        body = {"op": op, "target": target, "move": move, "seen": self.revision()}
        return self.write("/amendments", **body | rest)

    def preview(self, op, target, move=None, **rest):
        return self.post("/amendments", op=op, target=target, move=move, preview=True, **rest)

    def history(self):
        return self.get("/history").json["moves"]

    def steps(self):
        return self.get("/steps").json["steps"]

    def state(self):
        return self.get().json["state"]

    def revision(self):
        return self.get().json["revision"]

    def offers(self, player, cards=()):
        return self.get("/options", player=player, cards=",".join(cards)).json["offers"]

    def log(self):
        entries, after = [], 0
        while after is not None:
            page = self.get("/log", after=after).json
            entries, after = entries + page["entries"], page["next"]
        return entries
