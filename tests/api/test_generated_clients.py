"""Each game has a document of its own, from which a typed client can be generated."""

import subprocess
import sys
from importlib import import_module

import httpx
import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.client import API
from trackers.registry import GAMES

pytestmark = pytest.mark.slow

IDS = [game.id for game in GAMES]


def test_each_games_document_has_no_other_games_shapes(embedded_http):
    for game in IDS:
        document = embedded_http.get(f"{API}/games/{game}/openapi.json").json
        others = tuple(other.title() for other in IDS if other != game)
        assert not [name for name in document["components"]["schemas"] if name.startswith(others)]
        assert ("/games/guardians/deck-checks" in document["paths"]) == (game == "guardians")
    # Validate only the last: it takes seconds, and the same code generates them all.
    OpenAPIV31SpecValidator(document).validate()
    assert embedded_http.get(f"{API}/games/chess/openapi.json").json["code"] == "no_such_game"


class GeneratedClient:
    """A generated client for one game, which calls the WSGI app directly."""

    def __init__(self, game, http, folder):
        self.package = f"{game}_client"
        (folder / "openapi.json").write_bytes(http.get(f"{API}/games/{game}/openapi.json").data)
        (folder / "config.yml").write_text("post_hooks: []")
        flags = f"--path openapi.json --config config.yml --meta none --output-path {self.package}"
        command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
        subprocess.run([*command, *flags.split()], cwd=folder, check=True)
        self.models = import_module(f"{self.package}.models")
        self.transport, self.token = httpx.WSGITransport(http.application), "none yet"

    def call(self, operation, *path, **rest):
        client = import_module(self.package).AuthenticatedClient(
            f"http://localhost{API}", token=self.token, httpx_args={"transport": self.transport}
        )
        return import_module(f"{self.package}.api.{operation}").sync(*path, client=client, **rest)

    def start(self, game, **rest):
        id = self.models.TableRequestGame(game)
        body = self.models.TableRequest(game=id, players=["Ada", "Ben"], **rest)
        table = self.call("tables.post_table_list", body=body)
        self.table, self.token = table.id, table.token

    def enter(self, id, move):
        body = self.models.MoveRequest(id=id, move=move)
        return self.call("moves.post_moves", self.table, body=body)


@pytest.fixture
def generate(embedded_http, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    return lambda game: GeneratedClient(game, embedded_http, tmp_path)


def test_a_generated_client_plays_mars_with_a_typed_state(generate):
    client = generate("mars")
    models = client.models
    client.start("mars", options=models.MarsOptions(corporate_era=False))
    for seat, corporation in ("p1", "ecoline"), ("p2", "helion"):
        type = models.MarsChooseCorporationType.CHOOSE_CORPORATION
        move = models.MarsChooseCorporation(
            type_=type, player=seat, corporation=corporation, cards_bought=4
        )
        state = client.enter(seat, move).state
    assert isinstance(state, models.MarsState)
    assert (state.phase, state.players["p1"].stock.megacredits) == ("action", 24)
    trees = models.MarsPlayCard(type_=models.MarsPlayCardType.PLAY_CARD, player="p1", card="trees")
    assert [breach.code for breach in client.enter("trees", trees).breaches] == [
        "temperature_too_low"
    ]


def test_a_generated_client_decodes_a_pass_as_the_right_games_type(generate):
    client = generate("godzilla")
    models = client.models
    client.start("godzilla")
    written = client.enter(
        "a", models.GodzillaPass(type_=models.GodzillaPassType.PASS, player="p1")
    )
    assert isinstance(written.entry.move, models.GodzillaPass)
    assert written.state.players["p1"].passed
