"""Helpers for mutating JSON bodies."""

from hypothesis import strategies as st

WORDS = "p1 p2 p9 neutral mars city ocean space skip pass play_card trees type kind card A1 A4"
TEXT = st.sampled_from(WORDS.split()) | st.text(max_size=6)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 12) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


def nested_keys(node):
    """Yield (container, key) for every value nested in a JSON value."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from nested_keys(node[key])
