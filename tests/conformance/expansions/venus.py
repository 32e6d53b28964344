"""The key that Venus Next adds."""


def flat(state):
    yield "venus", state["venus"]
