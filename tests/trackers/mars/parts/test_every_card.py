"""Every card can be played and every action used, and all their questions have words."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.trackers.mars import samples
from tests.trackers.mars.scenario import (
    CARDS,
    MARS,
    STOCKS,
    Table,
    corporation,
    game_with,
    mat,
    move,
    new_game,
    tiles,
)
from tests.trackers.mars.words import MARS_ONLY, assert_translated
from trackers.core.model.shapes import to_json
from trackers.core.model.state import apply_changes
from trackers.mars.parts.requirements import Max

PROJECTS = [card.id for card in CARDS.values() if card.is_project]
PRELUDES = [card.id for card in CARDS.values() if card.kind == "prelude"]
CORPORATIONS = [card.id for card in CARDS.values() if card.kind == "corporation"]
ACTIONS = [card.id for card in CARDS.values() if card.action]
TRIGGERS_WITH_OPTIONS = "mars_university", "olympus_conference", "viral_enhancers"
FIRST_ACTIONS = [card.id for card in CARDS.values() if card.first_action]
EXPANSIONS = {expansion.id: expansion for expansion in MARS.content.expansions}
EVERY_EXPANSION = {"options": samples.merged("OPTIONS")}
TAGS = "science", "power", "jovian", "plant", "microbe", "animal", "earth"


def rich_table(*cards, cold=False, corporation="beginner_corporation"):
    """A table with plenty of everything, and a target for everything."""
    plenty = dict.fromkeys(STOCKS[1:], 10) | {"production": dict.fromkeys(STOCKS, 5)}
    holding = {card: 3 if CARDS[card].holds else 0 for card in cards}
    me = mat(corporation=corporation, holding=holding, tags=dict.fromkeys(TAGS, 7), **plenty)
    around = tiles("city", "p2", "B3", "C5") | tiles("greenery", "p1", "B1")
    around |= tiles("ocean", None, "F6")
    planet = {} if cold else {"temperature": 4, "oxygen": 13, "oceans": 6}
    # An action to repeat, which is never that of the first card.
    used = [card for card in cards[1:] if card in ("fish", "birds")][:1]
    me |= {"rating_raised": True, "used_actions": used} | samples.merged("MAT")
    position = {"tiles": around} | planet | samples.merged("POSITION")
    return game_with(me, mat(**plenty), **EVERY_EXPANSION, **position)


def waive_requirements(table, card):
    """No single table meets every requirement, so waive the card's unmet ones."""
    play = MARS.create_play(table.state, MARS.read_move(move("pass")))
    unmet = {breach.code for breach in card.requires.unmet(play)} if card.requires else set()
    return Table(replace(table.state, house_rules=("card_replaced", *sorted(unmet))))


def other_cards(card):
    cards = "fish", "birds", "ants", "tardigrades", "mine", "titanium_mine", *TRIGGERS_WITH_OPTIONS
    return [id for id in (*cards, *samples.listed("HELD")) if id != card]


def completions(table, move, questions):
    """The final verdicts for all legal answers. Only the first space or card in hand is tried."""
    verdict = table.check(move)
    assert not verdict.breaches
    if verdict.question is None:
        return [verdict]
    questions.append(verdict.question)
    asked = to_json(verdict.move)
    legal = [to_json(answer.choice) for answer in verdict.question.answers if not answer.breaches]
    # Every prelude is tried, but not every way for one prelude to lead to another.
    is_nested = any(choice["kind"] == "play_prelude" for choice in asked["choices"])
    code = verdict.question.prompt.code
    is_long = code in ("space", "marker_space", "play_card", "host_card") or (
        is_nested and len(legal) > 6
    )
    # With too few cards in hand, playing the prelude is legal only on certain spaces.
    answers = legal[:1] if is_long or code == "hand_too_short" else legal
    moves = [asked | {"choices": [*asked["choices"], answer]} for answer in answers]
    return [verdict for candidate in moves for verdict in completions(table, candidate, questions)]


@cache
def try_move(type, card):
    given = move(type, card=card)
    if type == "choose_corporation":
        table, given = new_game(**EVERY_EXPANSION["options"]), corporation(card)
    elif type == "play_card":
        table = rich_table(*other_cards(card), cold=isinstance(CARDS[card].requires, Max))
        table = waive_requirements(table, CARDS[card])
    elif type == "first_action":
        me = mat(corporation=card, first_action_owed=True) | samples.merged("MAT")
        table = game_with(me, **EVERY_EXPANSION, **samples.merged("POSITION"))
        given = move(type)
    elif card in CORPORATIONS:
        table = rich_table(*other_cards(card), corporation=card)
    else:
        table = rich_table(card, *other_cards(card))
    questions = []
    return table, completions(table, given, questions), questions


def assert_can_be_undone_and_redone(table, verdict):
    assert apply_changes(table.state, verdict.changes) == verdict.state
    undoing = [change.reversed() for change in reversed(verdict.changes)]
    assert apply_changes(verdict.state, undoing) == table.state


def test_every_card_has_an_id_of_its_own_and_is_listed():
    ids = [card.id for expansion in EXPANSIONS.values() for card in expansion.cards]
    assert sorted(ids) == sorted(CARDS) == sorted(card.id for card in MARS.catalogue().cards)


def test_the_samples_put_every_expansion_in_play():
    assert list(rich_table().rulebook.expansions) == list(EXPANSIONS.values())


def test_the_first_three_expansions_have_every_printed_number_once_and_18_corporations():
    expansions = [EXPANSIONS[id].cards for id in ("base", "corporate_era", "prelude")]
    numbers = [f"{n:03}" for n in range(1, 209)] + [f"P{n:02}" for n in range(1, 43)]
    printed = [card.printed_number for cards in expansions for card in cards if card.number]
    assert sorted(printed) == numbers
    kinds = [Counter("project" if c.is_project else c.kind for c in cards) for cards in expansions]
    assert kinds == [
        {"project": 137, "corporation": 11},
        {"project": 71, "corporation": 2},
        {"project": 7, "prelude": 35, "corporation": 5},
    ]


@pytest.mark.parametrize("card", PROJECTS)
def test_every_project_can_be_played_whichever_legal_answers_are_given(card):
    table, verdicts, _ = try_move("play_card", card)
    assert verdicts
    for verdict in verdicts:
        assert any(card in player.cards for player in verdict.state.players.values())
        assert_can_be_undone_and_redone(table, verdict)


def test_every_prelude_can_be_played_whichever_legal_answers_are_given():
    table, verdicts, _ = try_move("first_action", "valley_trust")
    assert {verdict.move.choices[0].card for verdict in verdicts} == set(PRELUDES)
    played = {card for verdict in verdicts for card in verdict.state.players["p1"].cards}
    assert played >= {card.id for card in EXPANSIONS["prelude"].cards if card.kind == "prelude"}
    for verdict in verdicts:
        assert_can_be_undone_and_redone(table, verdict)


@pytest.mark.parametrize("card", ACTIONS)
def test_every_action_can_be_used_whichever_legal_answers_are_given(card):
    table, verdicts, _ = try_move("card_action", card)
    assert verdicts
    for verdict in verdicts:
        assert verdict.state.players["p1"].used_actions == (*table.p1.used_actions, card)
        assert_can_be_undone_and_redone(table, verdict)


@pytest.mark.parametrize("card", CORPORATIONS)
def test_every_corporation_can_be_chosen_and_can_take_its_first_action(card):
    attempts = [try_move("first_action", card)] if CARDS[card].first_action else []
    for table, verdicts, _ in (try_move("choose_corporation", card), *attempts):
        assert verdicts
        for verdict in verdicts:
            assert_can_be_undone_and_redone(table, verdict)


@pytest.mark.parametrize(
    ("card", "megacredits"),
    {
        "beginner_corporation": 42,
        "cheung_shing_mars": 44,
        "point_luna": 38,
        "robinson_industries": 47,
        "valley_trust": 37,
        "vitor": 45 + 3,
        "credicor": 57,
        "ecoline": 36,
        "helion": 42,
        "interplanetary_cinematics": 30,
        "inventrix": 45,
        "mining_guild": 30,
        "phobolog": 23,
        "saturn_systems": 42,
        "teractor": 60,
        "tharsis_republic": 40,
        "thorgate": 48,
        "united_nations_mars_initiative": 40,
    }.items(),
)
def test_every_corporation_starts_with_its_printed_money(card, megacredits):
    assert new_game().do(corporation(card)).p1.stock.megacredits == megacredits


def test_every_question_and_answer_has_words_and_no_such_words_are_unused():
    moves = [("play_card", card) for card in PROJECTS] + [("card_action", card) for card in ACTIONS]
    moves += [("first_action", card) for card in FIRST_ACTIONS]
    moves += [("choose_corporation", card) for card in CORPORATIONS]
    questions = [question for candidate in moves for question in try_move(*candidate)[2]]
    for table, given in samples.listed("QUESTIONS"):
        completions(table, given, questions)
    used = set()
    for question in questions:
        labels = [("answer", answer.label) for answer in question.answers]
        for section, phrase in [("question", question.prompt), *labels]:
            assert_translated(section, phrase)
            used.add(f"{section}.{phrase.code}")
    assert used == {key for key in MARS_ONLY if key.startswith(("question.", "answer."))}
