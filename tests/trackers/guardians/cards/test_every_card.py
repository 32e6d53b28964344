"""Every card can be played in a combat, and every ability has a description."""

from string import Template

import pytest

from tests.trackers.guardians.scenario import (
    GUARDIANS,
    assert_translated,
    fight,
    side,
    stronghold_fight,
)
from tests.trackers.guardians.sweep import run_sweep, shares_sweeps
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import from_json, to_json
from trackers.guardians.cards import PRINTED_CARDS, TEXTS
from trackers.guardians.cards.families import FAMILY_TEXTS
from trackers.guardians.cards.format_2_texts import FORMAT_2_TEXTS
from trackers.guardians.id_checks import PLAYABLE_KINDS
from trackers.guardians.parts.effects import May, all_parts
from trackers.service.language import words_for


def enter(table, type, **fields):
    """Give the first legal answer to each question, and record the move despite any breach."""
    move = {"type": type, "player": "p1", "choices": [], **fields}
    while question := (verdict := GUARDIANS.judge(table.state, GUARDIANS.read_move(move))).question:
        answer = next(option for option in question.answers if not option.breaches)
        move["choices"] = to_json([*verdict.move.choices, answer.choice])
    assert verdict.recordable, (fields, verdict.breaches)
    assert_translated(verdict)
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
            return stronghold_fight(
                {"left": "c4", "center": "b4", "right": "a4"}[position], stronghold=set_id
            )
        case "upgrade" | "downgrade":
            return stronghold_fight("a4").adjust(f"strongholds.a4.{card.kind}", id)
    return fight()


@pytest.mark.slow
def test_every_card_can_be_played_in_a_combat():
    """The cards that act at other moments have the test below."""
    for id, card in PRINTED_CARDS.items():
        if id in FAMILY_TEXTS:
            continue
        table, creature = table_with(id, card), id if card.kind == "creature" else "zombie"
        enter(table, "command_cards", cards={"p1": id if card.command else "horse"})
        enter(table, "match_up", creatures={"p1": creature, "p2": "archer"})
        archer = table["combat.bout.fighters"][1]
        if card.kind == "bribery":
            enter(table, "bribe", fighter=archer, vice=id)
        elif card.kind in PLAYABLE_KINDS and not card.command and id != "dispel_magic":
            enter(table, "play_card", card=id)
        enter(table, "ranged_attack", card="gunner" if card.ranged is None else id)
        enter(table, "secondary_attack", card=creature, target=archer)
        GUARDIANS.check_state(from_json(type(table.state), to_json(table.state)))
        enter(table, "end_combat")
        assert table.state.combat is None


@pytest.mark.slow
@shares_sweeps
@pytest.mark.parametrize("id", sorted(FAMILY_TEXTS.keys() | FORMAT_2_TEXTS.keys()))
def test_a_card_goes_through_the_phase_in_which_it_acts(id):
    sweeps = [run_sweep(id, index) for index in ((0, -1) if id in FAMILY_TEXTS else (0,))]
    for sweep in sweeps:
        sweep.assert_state_is_valid()
    moves = [verdict.move for sweep in sweeps for verdict in sweep.verdicts]
    types = {move.type for move in moves if getattr(move, "card", None) == id}
    if PRINTED_CARDS[id].kind in PLAYABLE_KINDS and not PRINTED_CARDS[id].command:
        assert "play_card" in types
    if any(isinstance(part, May) for part in all_parts(TEXTS[id].abilities)):
        assert "use_ability" in types


def test_every_family_text_is_of_a_listed_card_and_has_its_own_reminder():
    assert len(TEXTS) == len(PRINTED_CARDS) == 679
    assert FAMILY_TEXTS.keys() <= FORMAT_2_TEXTS.keys() | {"mendu_sada_the_havoc"}
    assert all(text.reminder.code == id for id, text in FAMILY_TEXTS.items() if text.reminder)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_and_reminder_has_words(language):
    words = words_for(language, "guardians")
    for text in GUARDIANS.catalogue().texts.values():
        assert text.reminder is None or f"reminder.{text.reminder.code}" in words
        for clause in (part for gist in text.does for part in (*gist.head, *gist.body)):
            blanks = Template(words[f"gist.{clause.code}"]).get_identifiers()
            assert set(blanks) <= {
                name for name, blank_words in clause.blanks.items() if blank_words
            }
            for word in (word for blank_words in clause.blanks.values() for word in blank_words):
                assert (
                    "." not in word or word in words or word.removeprefix("card.") in PRINTED_CARDS
                )
