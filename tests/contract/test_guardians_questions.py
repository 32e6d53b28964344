"""Every question that a Guardians card asks is answered through the service, and read back."""

from tests.contract.coverage_scenarios import Scenario
from tests.contract.test_coverage import assert_read_back
from tests.trackers.guardians.scenario import GUARDIANS
from tests.trackers.guardians.sweep import run_sweep, shares_sweeps
from trackers.core.languages import load_words
from trackers.guardians.cards.families import FAMILY_TEXTS


def questions_in(package):
    keys = load_words(f"trackers.guardians.{package}", "en")
    return {key.removeprefix("question.") for key in keys if key.startswith("question.")}


@shares_sweeps
def test_every_question_of_a_card_is_reached_and_survives_undo_amendment_and_import():
    unseen = questions_in("parts") | questions_in("cards")
    for id in FAMILY_TEXTS:
        for answer_index in (0, -1) if unseen else ():
            sweep = run_sweep(id, answer_index)
            if sweep.questions & unseen:
                unseen -= sweep.questions
                assert_read_back(GUARDIANS, Scenario(2, {}, sweep.position), sweep.verdicts)
    assert unseen == set()
