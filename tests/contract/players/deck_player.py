"""A random player of Guardians in which each seat uses only the cards of its own deck."""

from tests.contract.players.random_player import CARDS_PER_REQUEST, RandomPlayer
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.model.board import enemy_of

# These would often end a combat, or use up the stones, before any card is played.
RARE_MOVES = "combat_outcome", "spend_stones", "take_back_shield"
RARE_SHARE = 0.15
ATTACK_SHARE = 0.7


class DeckPlayer(RandomPlayer):
    """`decks` has each seat's card ids. There are no hands, so any card can be used."""

    def __init__(self, phone, seed, decks):
        super().__init__(phone, seed)
        self.decks = decks

    def cards_of(self, seat, kind):
        return [card for card in self.decks[seat] if PRINTED_CARDS[card].kind == kind]

    def set_up(self, seat):
        (guardian,), strongholds = (
            self.cards_of(seat, "guardian"),
            self.cards_of(seat, "stronghold"),
        )
        return {
            "type": "set_up",
            "player": seat,
            "guardian": guardian,
            "stronghold": strongholds[0].rpartition("_")[0],
            "deck": len(self.decks[seat]) - 1 - len(strongholds),
        }

    def offers(self, player):
        cards = self.random.sample(self.decks[player], CARDS_PER_REQUEST)
        offers = self.phone.offers(player, dict.fromkeys(cards))
        return [each for offer in offers if (each := self._from_deck(player, offer))]

    def pick(self, offers):
        attacks = [offer for offer in offers if self._is_attack(offer["move"])]
        if attacks and self.random.random() < ATTACK_SHARE:
            return self.random.choice(attacks)
        usual = [offer for offer in offers if offer["move"]["type"] not in RARE_MOVES]
        return super().pick(usual if usual and self.random.random() > RARE_SHARE else offers)

    def complete(self, move):
        self.mover = move["player"]
        return super().complete(move)

    def answer(self, question):
        if question["code"] == "terrain":
            allowed = {*self.decks[self.mover], "face_down"}
            allowed |= {"shield_terrain"} if self.cards_of(self.mover, "shield_terrain") else set()
            answers = [each for each in question["answers"] if each["choice"]["value"] in allowed]
            question = question | {"answers": answers}
        return super().answer(question)

    def _from_deck(self, seat, offer):
        """The offer, with the deck's cards filled in. None if the deck has no card for it."""
        match move := offer["move"]:
            case {"type": "set_up"}:
                return self._checked(self.set_up(seat))
            case {"type": "match_up", "creatures": sides}:
                cards = {
                    side: self.random.choice(self.cards_of(side, "creature")) for side in sides
                }
                return self._checked(move | {"creatures": cards})
            case {"type": "place_shield", "shield": "bearer"} if self.cards_of(seat, "bearer"):
                return self._checked(move | {"bearer": self.cards_of(seat, "bearer")[0]})
            case {"type": "place_shield", "shield": "bearer" | "shield_terrain" as kind}:
                return offer if self.cards_of(seat, kind) else None
            case {"type": "bribe", "vice": card} | {"type": "use_ability", "card": card}:
                return offer if card in self.decks[seat] else None
            case {"type": "lay_terrain"} if not self.phone.state()["players"][seat]["stones"]:
                return offer if self.cards_of(seat, "terrain") else None
        return offer

    def _is_attack(self, move):
        if move["type"] not in ("march", "fly"):
            return False
        return move["path"][-1] in self.phone.state()["players"][enemy_of(move["player"])]["stacks"]

    def _checked(self, move):
        return self.phone.check(move).json
