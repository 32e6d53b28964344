"""Writes a deck as Lackey saves it."""

import re
from xml.sax.saxutils import escape

from trackers.guardians.cards import PRINTED_CARDS


def lackey_name(card):
    """The spellings of the Lackey plugin's card list, where they differ from ours."""
    name = card.name
    if card.kind == "stronghold" and not name.startswith("Carreg"):
        return re.sub(r"(?<= [LCR])\w+$", "", name)
    name = re.sub(r"^Shield (Egyptian motif) 0?", r"\1 ", name)
    name = re.sub(r"^Standard Bearer (Egyptian motif)", r"\1 Standard", name)
    return name.replace("Dem Bones 0", "Dem Bones ").replace("McHooter's", "McHooter s")


def lackey_file(copies):
    """`copies` is a count for each card id."""
    zones = {"Deck": "", "Starting": ""}
    for id, count in copies.items():
        card = PRINTED_CARDS[id]
        name = escape(lackey_name(card), {"'": "&apos;"})
        edition = "PR" if card.edition == "promo" else "RE"
        line = f'\t\t<card><name id="{id}.png">{name}</name><set>{edition}</set></card>\n'
        zones["Starting" if card.kind in ("guardian", "stronghold") else "Deck"] += line * count
    body = "".join(
        f'\t<superzone name="{z}">\n{cards}\t</superzone>\n' for z, cards in zones.items()
    )
    return f'<deck version="0.8">\n\t<meta><game>guardians</game></meta>\n{body}</deck>\n'
