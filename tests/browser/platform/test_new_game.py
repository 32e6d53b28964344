"""A game is two folders and a line in each registry. This adds one to a copy of the project."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.project_copy import build_app, copy_project, run
from tests.processes import Server

PEBBLES = Path(__file__).with_name("pebbles")


def add_game(project):
    """Follows "A game" in docs/extending.md."""
    shutil.copytree(PEBBLES / "trackers", project / "trackers/pebbles")
    shutil.copytree(PEBBLES / "app", project / "web/src/games/pebbles")
    for registry in project / "trackers/registry.py", project / "web/src/games/registry.ts":
        registry.write_text(registry.read_text().replace('"mars", ', '"mars", "pebbles", '))

    document = run(sys.executable, "-m", "api.openapi", cwd=project)
    (project / "openapi/openapi.json").write_text(document, "utf-8")
    run("npm", "run", "types", cwd=project / "web")


def assert_has_emblem_and_palette(phone):
    expect(phone.page.locator(".band").first).to_have_css("--band", "#4a4038")
    fetch_image = "(image) => fetch(image.src).then((reply) => reply.text())"
    emblem = phone.page.locator(".emblem").first.evaluate(fetch_image)
    assert emblem == (PEBBLES / "app/manifest/emblem.svg").read_text()


def test_a_new_game_can_be_played_to_its_result(new_phone, tmp_path):
    project = copy_project(tmp_path / "project")
    add_game(project)
    run("npx", "tsc", cwd=project / "web")
    build_app(project)

    with Server(data=tmp_path / "games", root=project) as server:
        phone = new_phone(server)
        phone.fill_new_table("Pebbles", ["Ada", "Ben"])
        assert_has_emblem_and_palette(phone)
        phone.tap("Start", "Everyone")
        phone.enter("Take 2")
        phone.enter("Undo")
        phone.enter("Take 1")
        assert_has_emblem_and_palette(phone)

        phone.page.goto(f"{phone.address}/#/")
        phone.shows("Playing · Turn 2")
        phone.tap("Ada, Ben")
        phone.expect_revision(3)
        phone.enter("Take 2")
        phone.shows("Ben wins")

        phone.tap("Results")
        # Place, name, plays, wins, average and best.
        rows = phone.page.get_by_role("table", name="Player").locator("tbody tr")
        expect(rows).to_have_text(["1 Ben 1 1 2.0 2", "2 Ada 1 0 1.0 1"], use_inner_text=True)
        assert_has_emblem_and_palette(phone)

        phone.page.goto(f"{phone.address}/#/score/pebbles")
        phone.page.locator("[name='players.0.pebbles']").fill("3")
        phone.tap("Add it up")
        phone.shows("Ada wins")
