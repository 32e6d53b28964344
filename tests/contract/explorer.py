"""A player of any game who steers towards the kinds of move that have not been seen yet."""

from tests.contract.inventor import Inventor
from tests.contract.kinds import kinds_in, kinds_in_choice, move_kind, move_types, optional_fields
from tests.contract.player import MOST_QUESTIONS
from tests.contract.summaries import RAW
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import Malformed, to_json
from trackers.service.language import Speaker
from trackers.service.wording import check_of

CARDS_NAMED = 6
INVENTIONS = 6
WAYS_TRIED = 8
BAD_KEY = "unknown_key", "not_adjustable"


class Explorer:
    """Judges moves in memory, which is much quicker than asking the API.

    It may break a rule to reach something in `unseen`, as a table may. Otherwise it plays legally.
    """

    def __init__(self, game, random, unseen):
        self.game, self.random, self.unseen = game, random, unseen
        self.cards = [card.id for card in getattr(game.catalogue(), "cards", ())]
        self.inventor = Inventor(random, [], self.cards)
        self.worded = set()

    def verdicts(self, state, script, steps):
        """Those of one game's moves, each with the state that it is made in."""
        self.inventor.seats = sorted(state.players)
        for move in script:
            verdict = self.scripted(state, self.inventor.filled(move))
            yield state, verdict
            state = verdict.state
        for _ in range(steps):
            if self.game.is_over(state) or not self.unseen:
                return
            if verdict := self.next_move(state):
                yield state, verdict
                state = verdict.state

    def scripted(self, state, move):
        """Of several ways to answer the move's questions, the one that shows the most."""
        ways = [way for _ in range(WAYS_TRIED) if (way := self.attempted(state, move))]
        ways = ways or [self.completed(state, move)]
        verdict = max(ways, key=lambda way: len(kinds_in(way, state) & self.unseen))
        assert verdict.recordable, (move, verdict.breaches)
        return verdict

    def next_move(self, state):
        offers = self.offers(state)
        for offer in offers:
            self.inventor.remember(offer.move)
        promising = [to_json(offer.move) for offer in offers if self.is_promising(offer, state)]
        for move in *promising, *self.inventions(state, offers):
            verdict = self.attempted(state, move)
            if verdict and kinds_in(verdict, state) & self.unseen:
                return verdict
        return self.ordinary_move(state, offers)

    def offers(self, state):
        cards = self.some(self.cards, CARDS_NAMED)
        seats = self.some(sorted(state.players), len(state.players))
        seats.sort(key=lambda seat: seat != state.active_player)
        for seat in seats:
            offers = self.game.options(state, seat, cards)
            if any(not offer.breaches for offer in offers):
                return self.some(offers, len(offers))
        return []

    def is_promising(self, offer, state):
        may_be_entered = all(breach.recordable for breach in offer.breaches)
        # A question may lead to anything, but following every one would be slow.
        is_followed = offer.question and self.random.random() < 0.3
        return may_be_entered and (is_followed or kinds_in(offer, state) & self.unseen)

    def inventions(self, state, offers):
        """Offers with further fields, and moves that are made up whole."""
        types = move_types(self.game, state.tracking)
        lacking = [each for each in types if self.lacks(each, state)]
        for kind in self.some(lacking, INVENTIONS) + self.some(types, 1):
            invented = self.inventor.record(kind)
            offered = [offer.move for offer in offers if isinstance(offer.move, kind)]
            if offered and self.random.random() < 0.7:
                move = self.random.choice(offered)
                yield to_json(move) | self.unseen_fields(kind) | {"choices": []}
            else:
                yield invented
        if state.tracking == "counters":
            for counter in self.some(self.game.counter_rules.counters, INVENTIONS):
                by = counter.limits(type(state)).step
                yield {"type": "count", "player": "p1", "counter": counter.id, "by": by}

    def lacks(self, kind, state):
        return {move_kind(kind, state.tracking), *optional_fields(kind).values()} & self.unseen

    def unseen_fields(self, kind):
        names = [name for name, each in optional_fields(kind).items() if each in self.unseen]
        return self.inventor.fields(kind, self.some(names, 2))

    def ordinary_move(self, state, offers):
        """Each type of move is as likely as another, however many forms it comes in."""
        by_type = {offer.move.type: offer.move for offer in offers if not offer.breaches}
        by_type.pop("hand_in_sheet", None)
        for move in self.some(list(by_type.values()), 1):
            verdict = self.completed(state, to_json(move))
            assert verdict.ruling() == "legal", (verdict.move, verdict.breaches)
            return verdict
        return None

    def attempted(self, state, move):
        """None if the move, with what is made up for it, has no meaning."""
        try:
            verdict = self.completed(state, move, inventing=True)
        except Malformed as fault:
            # Only an adjustment names keys. In any other move, a bad key is the rules' own.
            if fault.code in BAD_KEY and move["type"] != "adjust":
                raise
            return None
        return verdict if verdict.recordable else None

    def completed(self, state, move, *, inventing=False):
        for _ in range(MOST_QUESTIONS):
            verdict = self.game.judge(state, self.game.read_move(move))
            if not verdict.question:
                return verdict
            self.assert_worded(verdict, state)
            move = to_json(verdict.move)
            move["choices"].append(self.answer(verdict.question, inventing))
        raise AssertionError(f"The questions never end: {move}")

    def answer(self, question, inventing):
        answers = self.some(question.answers, len(question.answers))
        answer = min(
            answers,
            key=lambda each: (bool(each.breaches), not kinds_in_choice(each.choice) & self.unseen),
        )
        self.inventor.remember(answer.choice)
        choice = to_json(answer.choice)
        if span := answer.span:
            choice[span.field] = self.random.randint(span.least, span.most)
        kind = type(answer.choice)
        if inventing and choice.get("subject", "").startswith("box."):
            choice |= self.inventor.fields(kind, optional_fields(kind))
        elif inventing and self.random.random() < 0.5:
            choice |= self.unseen_fields(kind)
        return choice

    def assert_worded(self, verdict, state):
        """Each question is read once for each type of move, and again if a card is typed in."""
        case = verdict.move.type, verdict.question.prompt.code, verdict.state.box == state.box
        if case not in self.worded:
            self.worded.add(case)
            for language in LANGUAGES:
                question = check_of(verdict, Speaker(language, self.game, state)).question
                texts = [question.message, *(answer.label for answer in question.answers)]
                assert not [text for text in texts if RAW.search(text)], case

    def some(self, items, count):
        return self.random.sample(items, min(count, len(items)))
