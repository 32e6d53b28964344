"""The `Play` for Guardians: helpers that ask questions, move pieces and spend stones."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, CoreRule, Fix, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.core.rules.player_play import PlayerPlay
from trackers.core.rules.values import V, ValueChoice, ask_value
from trackers.guardians.cards import lookup
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat_view.active_abilities import (
    CombatView,
    active_sources,
    is_condition_met,
    view_of,
)
from trackers.guardians.engine.spaces import space_card_at, stronghold_owner
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.board import SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Bout, Combat, GuardiansState, Phase, Player, Stack
from trackers.guardians.parts.abilities import A, Text
from trackers.guardians.parts.card_changes import DiceShowOne
from trackers.guardians.parts.stones import MatchesGains

YES_OR_NO = (True, False)
SET_UP = Reason("set_up")
SHOWN = Reason("shown")


class GuardiansPlay(PlayerPlay[GuardiansState, Player]):
    player: SeatId

    @property
    def enemy(self) -> SeatId:
        return enemy_of(self.player)

    @property
    def combat(self) -> Combat:
        return self.state.combat or self.refuse(Rule.NO_COMBAT)

    @property
    def match_up(self) -> Bout:
        return self.combat.bout or self.refuse(Rule.NO_MATCH_UP)

    def view(self, *, is_final: bool = False) -> CombatView:
        """A snapshot of the combat: take a new one after changing the state."""
        combat = self.combat
        return CombatView(self.state, combat, is_final=True) if is_final else view_of(self.state)

    def text(self, id: str) -> Text:
        return lookup.active_text(self.state, id)

    def sources(self) -> Sequence[AbilitySource]:
        return active_sources(self.state)

    def find_all(self, kind: type[A]) -> list[tuple[AbilitySource, A]]:
        """The active abilities of this type, in or out of a combat."""
        return [(source, each) for source in self.sources() for each in source.find_all(kind)]

    def show_reminder(self, card: str) -> None:
        if reminder := self.text(card).reminder:
            self.show("reminder", card=card, reminder=reminder.code)

    def roll(self, id: str, totals: range) -> int:
        """Ask for a creature's own dice, at most once in a combat."""
        fighter = self.combat.fighters[id]
        question = Phrase("dice", {"card": fighter.card, "id": id})
        total = fighter.dice or self.ask_dice(question, totals)
        self.set(f"combat.fighters.{id}.dice", total, SHOWN)
        return total

    def ask_dice(self, question: Phrase, totals: range) -> int:
        for source, ability in self.find_all(DiceShowOne):
            if is_condition_met(self.state, ability.when, source):
                self.show("dice_show_one", card=source.card)
                return totals[0]
        return self.ask(question, totals)

    def card(self, id: str) -> Card:
        return lookup.card_of(self.state.box, id)

    def ask(
        self,
        question: Phrase,
        values: Sequence[V],
        given: V | None = None,
        breaches_of: Callable[[V], Iterable[Breach]] = lambda _: (),
        label_fact: str = "card",
    ) -> V:
        """Return `given` if the move has the value. Otherwise ask the players."""
        if given is not None:
            self.report(*breaches_of(given))
            return given
        return ask_value(self, _subject_of(question), question, values, breaches_of, label_fact)

    def ask_labelled(
        self,
        question: Phrase,
        labels: Mapping[str, Phrase],
        breaches_of: Callable[[str], Iterable[Breach]] = lambda _: (),
    ) -> str:
        """Ask for one of these ids, unless there is only one."""
        subject = _subject_of(question)
        choices = {ValueChoice(subject=subject, value=id): label for id, label in labels.items()}
        not_an_answer = [impossible(CoreRule.NOT_AN_ANSWER, allowed=list(labels))]
        choice = self.pick(
            question,
            choices,
            of_kind(ValueChoice, subject=subject),
            lambda choice: breaches_of(str(choice.value)) if choice in choices else not_an_answer,
        )
        return str(choice.value)

    def ask_yes_no(self, code: str, given: bool | None = None, **facts: object) -> bool:
        return self.ask(Phrase(code, facts), YES_OR_NO, given)

    def require_phase(self, phase: Phase) -> bool:
        if self.state.combat:
            self.refuse(Rule.COMBAT_UNFINISHED, space=self.state.combat.space)
        if self.state.phase != phase:
            self.report(breach(CoreRule.WRONG_PHASE, Fix("phase", phase), phase=self.state.phase))
        return self.state.phase == phase

    def ensure_guardian(self, player: str, given: str | None = None) -> str:
        """Return the player's Guardian. Ask if it is unknown, as in a game entered midway."""
        guardian = given or self.state.players[player].guardian
        if guardian is None:
            guardians = lookup.ids_of(self.state.box, "guardian")
            guardian = self.ask(Phrase("guardian", {"player": player}), guardians)
        self.set(f"players.{player}.guardian", guardian, SET_UP)
        if self.state.players[player].stones is None:
            self.set(f"players.{player}.stones", self.card(guardian).stones, SET_UP)
        return guardian

    def ensure_stronghold(self, player: str, given: str | None = None) -> None:
        known = given or self.state.players[player].stronghold
        sets = lookup.stronghold_sets(self.state.box)
        set_id = self.ask(Phrase("stronghold", {"player": player}), sets, known)
        self.set(f"players.{player}.stronghold", set_id, SET_UP)

    def space_card(self, space: Space) -> Card:
        if owner := stronghold_owner(self.state, space):
            self.ensure_stronghold(owner)
        return space_card_at(self.state, space)

    def stone_breaches(self, player: str, count: int) -> list[Breach]:
        available = self.state.players[player].stones
        if available is None or available >= count:
            return []
        fix = Fix(f"players.{player}.stones", count)
        return [breach(Rule.NOT_ENOUGH_STONES, fix, player=player, needs=count, has=available)]

    def stones_of(self, player: str) -> int:
        if self.state.players[player].stones is None:
            self.ensure_guardian(player)
        return self.state.players[player].stones or 0

    def spend(self, player: str, count: int, reason: Reason) -> None:
        paid = min(count, self.stones_of(player)) if count else 0
        self.report(*self.stone_breaches(player, count))
        self.shift(f"players.{player}.stones", -count, reason)
        if not uses_older_texts(self.state):
            self.shift(f"players.{player}.stones_paid", paid, reason)

    def change_stones(
        self, player: SeatId, amount: int, reason: Reason, *, undo: bool = False
    ) -> None:
        """Give or take stones for a card. Taking more than the player has is not a breach."""
        changes = [(player, reason)]
        for source, _ in self.find_all(MatchesGains) if amount > 0 else ():
            if source.player != player:
                changes.append((source.player, Reason("ability", source.card)))
        for seat, why in changes:
            self.stones_of(seat)
            self.shift(f"players.{seat}.stones", -amount if undo else amount, why)

    def require_stack(self, space: Space) -> Stack:
        stack = self.me.stacks.get(space)
        return stack or self.refuse(Rule.NO_SHIELD, player=self.player, space=space)

    def put_stack(self, player: SeatId, space: Space, stack: Stack | None, reason: Reason) -> None:
        self.set(f"players.{player}.stacks.{space}", stack, reason)

    def put_garrison(self, player: SeatId, space: Space, present: bool, reason: Reason) -> None:
        others = set(self.state.players[player].garrisons) - {space}
        spaces = others | {space} if present else others
        self.set(f"players.{player}.garrisons", tuple(sorted(spaces)), reason)


def _subject_of(question: Phrase) -> str:
    return ".".join(map(str, (question.code, *question.facts.values())))
