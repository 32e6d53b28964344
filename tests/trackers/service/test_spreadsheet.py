"""The score sheet's CSV and the app's results are held to one list of cases."""

import json

import pytest

from tests.processes import ROOT
from trackers.service.spreadsheet import as_text

CELLS = json.loads((ROOT / "web/src/results/model/csvCases.json").read_text("utf-8"))


@pytest.mark.parametrize("texts", CELLS["marked"].values(), ids=CELLS["marked"])
def test_what_a_spreadsheet_would_misread_gets_an_apostrophe(texts):
    assert [as_text(text) for text in texts] == [f"'{text}" for text in texts]


@pytest.mark.parametrize("texts", CELLS["plain"].values(), ids=CELLS["plain"])
def test_harmless_text_gets_none(texts):
    assert [as_text(text) for text in texts] == texts
