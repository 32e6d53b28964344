"""Importing a large BG Stats export in Chromium, from choosing the file until it is stored."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.support import chromium
from tests.browser.support.phone import Phone
from tests.processes import ROOT

SAMPLE = ROOT / "web/src/results/import/testing/samples/BGStatsExport.json"
SIZE = 3_000_000
RUNS = 5
OTHER_GAME = 6

# Presses Import once it is enabled, so that no player's delay is counted.
TIME_IMPORT = """() => {
    window.importTime = new Promise((resolve) => {
        let chosenAt;
        addEventListener("change", () => { chosenAt = performance.now(); }, true);
        new MutationObserver(() => {
            document.querySelector(".sheet-footer .primary:enabled")?.click();
            if (document.querySelector(".import-status")) resolve(performance.now() - chosenAt);
        }).observe(document, {subtree: true, childList: true, attributes: true});
    });
}"""


def make_export():
    """Repeats the sample's finished plays of our games, one a day."""
    export = json.loads(SAMPLE.read_text("utf-8"))
    models = [p for p in export["plays"] if not p["ignored"] and p["gameRefId"] != OTHER_GAME]
    plays, size = [], 0
    while size < SIZE:
        date = datetime(2015, 1, 1, 19) + timedelta(days=len(plays))
        model = models[len(plays) % len(models)]
        plays.append(model | {"uuid": f"{len(plays):036}", "playDate": str(date)})
        size += len(json.dumps(plays[-1]))
    return export | {"plays": plays}


def time_import(browser, server, path, count):
    phone = Phone(browser, server.url)
    phone.visit("/results/mars")
    phone.tap("Import plays")
    phone.shows("Choose a file")
    phone.page.evaluate(TIME_IMPORT)
    phone.page.get_by_label("Choose a file").set_input_files(path)
    phone.page.get_by_text(f"Games imported: {count}").wait_for(timeout=60_000)
    milliseconds = phone.page.evaluate("importTime")
    assert not phone.errors, phone.errors
    phone.page.context.close()
    return milliseconds


def measure(server):
    export = make_export()
    count = len(export["plays"])
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "export.json")
        megabytes = path.write_text(json.dumps(export), "ascii") / 1e6
        browser = chromium.launch(playwright)
        times = [time_import(browser, server, path, count) for _ in range(RUNS)]
    print(f"{count} plays in {megabytes:.1f} MB are stored after {median(times):.0f} ms")
