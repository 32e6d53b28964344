"""The key that Venus Next adds."""


def flatten(state):
    yield "venus", state["venus"]
