"""Escaping of CSV cells. The app's results are tested with the same cases."""

import json

import pytest

from tests.processes import ROOT
from trackers.service.spreadsheet import as_text

CELLS = json.loads((ROOT / "web/src/results/model/csvCases.json").read_text("utf-8"))


@pytest.mark.parametrize("texts", CELLS["marked"].values(), ids=CELLS["marked"])
def test_text_that_a_spreadsheet_would_misread_gets_an_apostrophe(texts):
    assert [as_text(text) for text in texts] == [f"'{text}" for text in texts]


@pytest.mark.parametrize("texts", CELLS["plain"].values(), ids=CELLS["plain"])
def test_harmless_text_is_unchanged(texts):
    assert [as_text(text) for text in texts] == texts
