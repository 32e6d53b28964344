"""The keys that Guardians' breaches rest on, for partial checks."""

from typing import ClassVar

from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, RestsOn
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import GuardiansMove
from trackers.guardians.model.state import GuardiansState

# The cards outside a combat whose abilities may apply in it.
CARDS_IN_PLAY = (
    "terrain strongholds.* players.*.stacks.* players.*.guardian players.*.stronghold "
    "players.*.accessories"
)
TURN_SO_FAR = "phase active_player last_combat players.*.draw players.*.up_card players.*.deck"


class GuardiansOmittedValues(OmittedValues):
    absent_unless_given = (
        "players.*.conceded", "players.*.guardian_defeated", "ending", "by_hand",
        "older_texts_until", "effects", "dispelled_effects",
    )  # fmt: skip
    rests_on: ClassVar[RestsOn] = {
        "": (
            Rule.NOT_YOUR_STRONGHOLD, Rule.NO_STRONGHOLD, Rule.ENDS_ONLY, Rule.DOWNGRADE_OWN,
            Rule.UP_CARDS_TIE, Rule.TOO_FAR, Rule.NOT_ADJACENT, Rule.CANNOT_FLY, Rule.NOT_A_LAND,
            Rule.NOT_A_COMMAND, Rule.NO_RANGED_ATTACK, Rule.CANNOT_CHANNEL, Rule.NOTHING_TO_USE,
            # Only a given value can cause these, since a new game has no piece and is in turn 1.
            Rule.ALREADY_SET_UP, Rule.GUARDIAN_NAMED, Rule.MULLIGAN_TOO_LATE, Rule.ENEMY_THERE,
            Rule.SHIELD_THERE, Rule.SECOND_BEARER, Rule.ALREADY_UPGRADED, Rule.ALREADY_SETTLED,
            Rule.MUST_STOP, Rule.MUST_STOP_AT_ENEMY_GROUND, Rule.ONE_IN_PLAY, Rule.ONE_OF_A_KIND,
            Rule.COMBAT_UNFINISHED, Rule.COMMAND_TOO_LATE, Rule.SECOND_COMMAND,
            Rule.GUARDIAN_FIGHTS_ONCE, Rule.GUARDIAN_FIGHTS_ALONE, Rule.HAND_WAS_EMPTY,
            Rule.NOT_AN_ENEMY, Rule.NO_SUCH_VICE, Rule.RANGED_IN_SECONDARY, Rule.NO_TAKING_BACK,
            Rule.TOO_MANY_FIGHTERS, Rule.ALREADY_CHANNELED, "play_card:must_play",
            Rule.ALREADY_USED, Rule.TOO_MANY_EFFECTS, Rule.CARD_BARRED,
            Rule.SPACE_BARRED,
        ),
        "players.{me}.stacks": (Rule.NO_SHIELD, Rule.NO_REINFORCEMENTS),
        "players.{me}.garrisons": (Rule.NO_REINFORCEMENTS,),
        "players.{me}.stacks.*": (Rule.MUST_MOVE_NEXT,),
        "terrain": (Rule.MUST_STOP_ON_BARE_LAND,),
        "terrain players.*.stacks.*": (Rule.TERRAIN_OWED,),
        "combat": (Rule.NO_COMBAT, Rule.RETREAT_THE_WAY_BACK),
        "combat.against_guardian": (Rule.ONE_EACH, Rule.OUTCOME_UNCLEAR, Rule.NOBODY_RETREATS),
        "combat.bout": (Rule.NO_MATCH_UP,),
        "combat.commands": (Rule.NO_COMMAND,),
        "combat.fighters": (Rule.NOTHING_SHOWN,),
        "combat.*": (Rule.MATCH_UPS_GO_ON, Rule.NOT_FIGHTING, Rule.NOTHING_TO_CANCEL),
        f"combat.* {CARDS_IN_PLAY}": (
            Rule.BARRED_HERE, Rule.OUT_OF_THE_FIGHT, Rule.BRIBE_TOO_LATE, Rule.HIT_BY_AREA,
            Rule.CANNOT_RECEIVE, Rule.CHANNELING_CAPPED, Rule.FORBIDDEN, Rule.BRIBE_BARRED,
            Rule.CHANNELING_BARRED, Rule.WRONG_CHANNELER, Rule.CHANNELS_ONCE, Rule.CANNOT_FIRE,
            Rule.NO_SECONDARY, Rule.MATCH_UP_CLOSED, Rule.SIDELINED,
            Rule.CANNOT_DISPEL, Rule.OVER_THE_LIMIT,
        ),
        f"{CARDS_IN_PLAY} players.*.garrisons": (Rule.NO_FLYING, Rule.RETREAT_NOT_CONTROLLED),
        f"{TURN_SO_FAR} effects players.*.tokens players.*.garrisons combat.* {CARDS_IN_PLAY}": (
            Rule.WRONG_MOMENT, Rule.CONDITION_UNMET, Rule.NOT_IN_PLAY, Rule.NO_TARGET,
        ),
        "strongholds.{move.space}.rubble": (Rule.NOT_ON_RUBBLE,),
        # A stack that has just reached rubble attacks as part of its last move.
        "players.{me}.stacks.{move.space}.reached_rubble": (
            "attack_guardian:wrong_phase", "attack_guardian:out_of_turn",
            "attack_guardian:already_turned",
        ),
    }  # fmt: skip

    def implied(self, move: GuardiansMove, state: GuardiansState) -> Json:
        """Both sides of a combat are on its space."""
        if not (combat := state.combat):
            return {}
        seats = [combat.attacker] if combat.against_guardian else state.players
        absent = (seat for seat in seats if not state.players[seat].occupies(combat.space))
        stacks: Json = {f"players.{seat}.stacks.{combat.space}": {} for seat in absent}
        return stacks | {"phase": "movement"}

    def stand_in(self, breach: Breach, move: GuardiansMove, state: GuardiansState) -> Json:
        if breach.code == Rule.NO_SHIELD:
            return {f"players.{move.player}.stacks.{breach.facts['space']}": {}}
        return super().stand_in(breach, move, state)
