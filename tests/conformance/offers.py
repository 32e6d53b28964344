"""Questions that the API's offers answer."""


def among_offers(field, *types):
    """Filters the question's candidates to those named in `field` by a legal move of `types`."""

    def answer(phone, ask):
        offers = phone.offers(ask["player"], ask["among"] if "play_card" in types else ())
        moves = [offer["move"] for offer in offers if offer["verdict"] != "illegal"]
        return [m[field] for m in moves if m["type"] in types and m[field] in ask["among"]]

    return answer
