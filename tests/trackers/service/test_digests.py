"""Digests must not change, or a write retried after an upgrade would not be recognised."""

import hashlib

import msgspec
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.seeds import SEED
from trackers.service.table import digest_of

# Stored writes contain no floats.
REQUESTS = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(REQUESTS)
@seed(SEED)
@settings(derandomize=True, deadline=None, database=None)
def test_a_digest_is_the_one_that_format_1_stored(value):
    request = [value, '千尋 😀 "\\/\x00\x1f\x7f\u2028']
    stored = hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()[:24]
    assert digest_of(request) == stored
