"""A move of Guardians being worked out: asking for what it leaves out, and moving pieces."""

from collections.abc import Callable, Iterable, Sequence

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, CoreRule, Fix, Phrase, breach
from trackers.core.rules.player_play import PlayerPlay
from trackers.core.rules.values import V, ask_value
from trackers.guardians.cards import lookup
from trackers.guardians.engine.spaces import ground_at, keeper_of
from trackers.guardians.model.board import SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Bout, Combat, GuardiansState, Phase, Player, Stack
from trackers.guardians.parts.abilities import Stones, Text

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
    def bout(self) -> Bout:
        return self.combat.bout or self.refuse(Rule.NO_MATCH_UP)

    def text(self, id: str) -> Text:
        return lookup.text_of(self.state.box, id)

    def remind(self, card: str) -> None:
        if reminder := self.text(card).reminder:
            self.show("reminder", card=card, reminder=reminder.code)

    def roll(self, id: str, totals: range) -> int:
        """A creature's own dice, which are rolled once in a combat."""
        fighter = self.combat.fighters[id]
        total = fighter.dice or self.ask(Phrase("dice", {"card": fighter.card, "id": id}), totals)
        self.set(f"combat.fighters.{id}.dice", total, SHOWN)
        return total

    def card(self, id: str) -> Card:
        return lookup.card_of(self.state.box, id)

    def ask(
        self,
        question: Phrase,
        values: Sequence[V],
        given: V | None = None,
        objections: Callable[[V], Iterable[Breach]] = lambda _: (),
        named: str = "card",
    ) -> V:
        """What the move gave, or else the table's answer."""
        if given is not None:
            self.report(*objections(given))
            return given
        subject = ".".join(map(str, (question.code, *question.facts.values())))
        return ask_value(self, subject, question, values, objections, named)

    def confirms(self, code: str, given: bool | None = None, **facts: object) -> bool:
        return self.ask(Phrase(code, facts), YES_OR_NO, given)

    def require_phase(self, phase: Phase) -> bool:
        if self.state.combat:
            self.refuse(Rule.COMBAT_UNFINISHED, space=self.state.combat.space)
        if self.state.phase != phase:
            self.report(breach(CoreRule.WRONG_PHASE, Fix("phase", phase), phase=self.state.phase))
        return self.state.phase == phase

    def guardian_of(self, player: str, given: str | None = None) -> str:
        """A game entered midway may not have said which it is. Then it is asked for."""
        guardian = given or self.state.players[player].guardian
        if guardian is None:
            guardians = lookup.ids_of(self.state.box, "guardian")
            guardian = self.ask(Phrase("guardian", {"player": player}), guardians)
        self.set(f"players.{player}.guardian", guardian, SET_UP)
        if self.state.players[player].stones is None:
            self.set(f"players.{player}.stones", self.card(guardian).stones, SET_UP)
        return guardian

    def learn_stronghold(self, player: str, given: str | None = None) -> None:
        known = given or self.state.players[player].stronghold
        sets = lookup.stronghold_sets(self.state.box)
        chosen = self.ask(Phrase("stronghold", {"player": player}), sets, known)
        self.set(f"players.{player}.stronghold", chosen, SET_UP)

    def ground(self, space: Space) -> Card:
        if keeper := keeper_of(self.state, space):
            self.learn_stronghold(keeper)
        return ground_at(self.state, space)

    def stone_faults(self, player: str, count: int) -> list[Breach]:
        has = self.state.players[player].stones
        if has is None or has >= count:
            return []
        fix = Fix(f"players.{player}.stones", count)
        return [breach(Rule.NOT_ENOUGH_STONES, fix, player=player, needs=count, has=has)]

    def spend(self, player: str, count: int, why: Reason) -> None:
        if count and self.state.players[player].stones is None:
            self.guardian_of(player)
        self.report(*self.stone_faults(player, count))
        self.shift(f"players.{player}.stones", -count, why)

    def move_stones(self, owner: SeatId, card: str, stones: Stones, *, back: bool = False) -> None:
        """What a card gives or takes. Nobody owes what they do not have."""
        player = owner if stones.side == "own" else enemy_of(owner)
        if self.state.players[player].stones is None:
            self.guardian_of(player)
        amount = -stones.amount if back else stones.amount
        self.shift(f"players.{player}.stones", amount, Reason("ability", card))

    def stack_on(self, space: Space) -> Stack:
        stack = self.me.stacks.get(space)
        return stack or self.refuse(Rule.NO_SHIELD, player=self.player, space=space)

    def put_stack(self, player: SeatId, space: Space, stack: Stack | None, why: Reason) -> None:
        self.set(f"players.{player}.stacks.{space}", stack, why)

    def put_garrison(self, player: SeatId, space: Space, present: bool, why: Reason) -> None:
        others = set(self.state.players[player].garrisons) - {space}
        spaces = others | {space} if present else others
        self.set(f"players.{player}.garrisons", tuple(sorted(spaces)), why)
