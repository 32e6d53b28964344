"""Every card goes through a combat, and has words for all that it does."""

from string import Template

import pytest

from tests.trackers.guardians.scenario import GUARDIANS, assert_worded, fight, side, siege
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import from_json, to_json
from trackers.guardians.cards import PRINTED, TEXTS
from trackers.guardians.id_checks import PLAYABLE
from trackers.service.language import catalogue


def enter(table, type, **fields):
    """Gives the first answer to each question, and records the move whatever it breaks."""
    move = {"type": type, "player": "p1", "choices": [], **fields}
    while question := (verdict := GUARDIANS.judge(table.state, GUARDIANS.read_move(move))).question:
        answer = next(each for each in question.answers if not each.breaches)
        move["choices"] = to_json([*verdict.move.choices, answer.choice])
    assert verdict.recordable, (fields, verdict.breaches)
    assert_worded(verdict)
    table.state = verdict.state


def table_with(id, card):
    match card.kind:
        case "terrain":
            return fight(id)
        case "guardian":
            return fight(south=side("b2", guardian=id))
        case "bearer":
            return fight(south=side(stacks={"b2": {"shield": "bearer", "bearer": id}}))
        case "shield" | "shield_terrain":
            kind = "plain" if card.kind == "shield" else card.kind
            return fight(south=side(stacks={"b2": {"shield": kind}}))
        case "stronghold":
            set_id, _, position = id.rpartition("_")
            return siege({"left": "c4", "center": "b4", "right": "a4"}[position], stronghold=set_id)
        case "upgrade" | "downgrade":
            return siege("a4").adjust(f"strongholds.a4.{card.kind}", id)
    return fight()


def test_every_card_goes_through_a_combat():
    for id, card in PRINTED.items():
        table, creature = table_with(id, card), id if card.kind == "creature" else "zombie"
        enter(table, "command_cards", cards={"p1": id if card.command else "horse"})
        enter(table, "match_up", creatures={"p1": creature, "p2": "archer"})
        archer = table["combat.bout.fighters"][1]
        if card.kind == "bribery":
            enter(table, "bribe", fighter=archer, vice=id)
        elif card.kind in PLAYABLE and not card.command and id != "dispel_magic":
            enter(table, "play_card", card=id)
        enter(table, "ranged_attack", card="gunner" if card.ranged is None else id)
        enter(table, "secondary_attack", card=creature, target=archer)
        GUARDIANS.check_state(from_json(type(table.state), to_json(table.state)))
        enter(table, "end_combat")
        assert table.state.combat is None


def test_the_catalogue_leaves_to_the_table_only_what_it_must():
    reminded = [text for text in TEXTS.values() if text.reminder]
    # Mendu Sada's failing six is applied, which leaves 46 of the 47 cards that are known in part.
    assert (len(TEXTS), len(reminded)) == (679, 46 + 148)
    assert sum(not text.abilities for text in reminded) == 148


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_and_reminder_has_words(language):
    words = catalogue(language, "guardians")
    for text in GUARDIANS.catalogue().texts.values():
        assert text.reminder is None or f"reminder.{text.reminder.code}" in words
        for clause in (each for gist in text.does for each in (*gist.head, *gist.body)):
            blanks = Template(words[f"gist.{clause.code}"]).get_identifiers()
            assert set(blanks) <= {name for name, run in clause.blanks.items() if run}
            for word in (word for run in clause.blanks.values() for word in run):
                assert "." not in word or word in words or word.removeprefix("card.") in PRINTED
