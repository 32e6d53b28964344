"""Scenes for Tokyo Clash. The cards are made up for the tests."""

from playwright.sync_api import expect


def face(name, kaiju, cost, **values):
    return {"name": name, "kaiju": kaiju, "cost": cost, **values}


BOX = {
    "cards": {
        "stomp": face("Stomp", "godzilla", 1, move=2, attack=3),
        "beam": face("Beam", "godzilla", 1, attack=2, range=3),
        "roar": face("Roar", "godzilla", 0, momentum=True, effects={"gain_energy": 2}),
        "stride": face("Stride", "godzilla", 0, move=3),
        "colossus": face("Colossus", "godzilla", 9, enhancement=True),
        "shell": face("Shell", "megalon", 1, defence=2),
    }
}


def sit_down(phone, moves=(), players=("Ada", "Ben"), options=None, **rest):
    """Ada is Godzilla and the King, and Ben is Megalon."""
    options = {"box": BOX} | (options or {})
    return phone.sit_down("godzilla", list(players), moves, options=options, **rest)


def has(phone, **counts):
    for name, count in counts.items():
        expect(phone.page.locator(f"[data-count={name}] b")).to_have_text(str(count))
