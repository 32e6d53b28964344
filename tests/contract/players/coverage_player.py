"""A random player who prefers moves that reach the coverage targets not yet seen."""

from tests.contract.coverage_targets import (
    move_target,
    move_types,
    optional_fields,
    targets_in_choice,
    targets_in_move,
)
from tests.contract.players.random_player import MAX_QUESTIONS
from tests.contract.players.value_generator import ValueGenerator
from tests.contract.summaries import RAW
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import Malformed, to_json
from trackers.service.language import Translator
from trackers.service.wording import build_check

CARDS_PER_REQUEST = 6
GENERATED_MOVES = 6
ATTEMPTS = 8
BAD_KEY = "unknown_key", "not_adjustable"


class CoveragePlayer:
    """Judges moves in memory, which is much faster than using the API.

    It may break a rule to reach a target in `unseen`. Otherwise it plays legally.
    """

    def __init__(self, game, random, unseen):
        self.game, self.random, self.unseen = game, random, unseen
        self.cards = [card.id for card in getattr(game.catalogue(), "cards", ())]
        self.generator = ValueGenerator(random, [], self.cards)
        self.checked_questions = set()

    def play(self, state, script, steps):
        """Plays one game. Yields the state before each move, and the move's verdict."""
        self.generator.seats = sorted(state.players)
        for move in script:
            verdict = self.play_scripted(state, self.generator.expand(move))
            yield state, verdict
            state = verdict.state
        for _ in range(steps):
            if self.game.is_over(state) or not self.unseen:
                return
            if verdict := self.next_move(state):
                yield state, verdict
                state = verdict.state

    def play_scripted(self, state, move):
        """Try several sets of answers, and return the verdict with the most unseen targets."""
        verdicts = [attempt for _ in range(ATTEMPTS) if (attempt := self.try_move(state, move))]
        verdicts = verdicts or [self.complete(state, move)]
        verdict = max(
            verdicts, key=lambda attempt: len(targets_in_move(attempt, state) & self.unseen)
        )
        assert verdict.recordable, (move, verdict.breaches)
        return verdict

    def next_move(self, state):
        offers = self.offers(state)
        for offer in offers:
            self.generator.remember(offer.move)
        promising = [to_json(offer.move) for offer in offers if self.is_promising(offer, state)]
        for move in *promising, *self.generated_moves(state, offers):
            verdict = self.try_move(state, move)
            if verdict and targets_in_move(verdict, state) & self.unseen:
                return verdict
        return self.ordinary_move(state, offers)

    def offers(self, state):
        cards = self.sample(self.cards, CARDS_PER_REQUEST)
        seats = self.sample(sorted(state.players), len(state.players))
        seats.sort(key=lambda seat: seat != state.active_player)
        for seat in seats:
            offers = self.game.options(state, seat, cards)
            if any(not offer.breaches for offer in offers):
                return self.sample(offers, len(offers))
        return []

    def is_promising(self, offer, state):
        is_recordable = all(breach.recordable for breach in offer.breaches)
        # Any question may lead to a new target, but trying them all would be slow.
        is_followed = offer.question and self.random.random() < 0.3
        return is_recordable and (is_followed or targets_in_move(offer, state) & self.unseen)

    def generated_moves(self, state, offers):
        """Offers with extra fields, and moves that are generated from their types."""
        types = move_types(self.game, state.tracking)
        wanted = [each for each in types if self.has_unseen_targets(each, state)]
        for record_type in self.sample(wanted, GENERATED_MOVES) + self.sample(types, 1):
            generated = self.generator.record(record_type)
            offered = [offer.move for offer in offers if isinstance(offer.move, record_type)]
            if offered and self.random.random() < 0.7:
                move = self.random.choice(offered)
                yield to_json(move) | self.unseen_fields(record_type) | {"choices": []}
            else:
                yield generated
        if state.tracking == "counters":
            for counter in self.sample(self.game.counter_rules.counters, GENERATED_MOVES):
                by = counter.limits(type(state)).step
                yield {"type": "count", "player": "p1", "counter": counter.id, "by": by}

    def has_unseen_targets(self, record_type, state):
        return {
            move_target(record_type, state.tracking),
            *optional_fields(record_type).values(),
        } & self.unseen

    def unseen_fields(self, record_type):
        names = [name for name, each in optional_fields(record_type).items() if each in self.unseen]
        return self.generator.fields(record_type, self.sample(names, 2))

    def ordinary_move(self, state, offers):
        """Each move type is equally likely, however many offers it has."""
        by_type = {offer.move.type: offer.move for offer in offers if not offer.breaches}
        by_type.pop("hand_in_sheet", None)
        for move in self.sample(list(by_type.values()), 1):
            verdict = self.complete(state, to_json(move))
            assert verdict.ruling() == "legal", (verdict.move, verdict.breaches)
            return verdict
        return None

    def try_move(self, state, move):
        """None if the move with its generated values is invalid or cannot be recorded."""
        try:
            verdict = self.complete(state, move, generating=True)
        except Malformed as error:
            # Only an adjustment gives keys. In any other move, a bad key is a bug in the rules.
            if error.code in BAD_KEY and move["type"] != "adjust":
                raise
            return None
        return verdict if verdict.recordable else None

    def complete(self, state, move, *, generating=False):
        for _ in range(MAX_QUESTIONS):
            verdict = self.game.judge(state, self.game.read_move(move))
            if not verdict.question:
                return verdict
            self.assert_translated(verdict, state)
            move = to_json(verdict.move)
            move["choices"].append(self.answer(verdict.question, generating))
        raise AssertionError(f"The questions never end: {move}")

    def answer(self, question, generating):
        answers = self.sample(question.answers, len(question.answers))
        answer = min(
            answers,
            key=lambda each: (
                bool(each.breaches),
                not targets_in_choice(each.choice) & self.unseen,
            ),
        )
        self.generator.remember(answer.choice)
        choice = to_json(answer.choice)
        if span := answer.span:
            choice[span.field] = self.random.randint(span.least, span.most)
        record_type = type(answer.choice)
        if generating and choice.get("subject", "").startswith("box."):
            choice |= self.generator.fields(record_type, optional_fields(record_type))
        elif generating and self.random.random() < 0.5:
            choice |= self.unseen_fields(record_type)
        return choice

    def assert_translated(self, verdict, state):
        """Checks each question once per move type, and again if the move changes the box."""
        case = verdict.move.type, verdict.question.prompt.code, verdict.state.box == state.box
        if case not in self.checked_questions:
            self.checked_questions.add(case)
            for language in LANGUAGES:
                question = build_check(verdict, Translator(language, self.game, state)).question
                texts = [question.message, *(answer.label for answer in question.answers)]
                assert not [text for text in texts if RAW.search(text)], case

    def sample(self, items, count):
        return self.random.sample(items, min(count, len(items)))
