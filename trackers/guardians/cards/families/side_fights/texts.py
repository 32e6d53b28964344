from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import (
    COMMAND,
    PRIMARY,
)
from trackers.guardians.parts.effects import (
    Lasts,
    May,
    Must,
    On,
)
from trackers.guardians.parts.results import SettleMatchUp
from trackers.guardians.parts.selectors import If, enemy
from trackers.guardians.parts.side_fights import (
    FightCommand,
    PlayedWithCreature,
    RestoreCommand,
)
from trackers.guardians.parts.swaps import (
    ChangeOpponent,
)

COMMAND_FIGHT = [
    FightCommand(),
    Lasts([On("match_up_ends", [RestoreCommand()]), May("match_up", [SettleMatchUp()])],
          "match_up"),
]  # fmt: skip
HAS_COMMAND_CREATURE = If(some=enemy("command", "standing"))

TEXTS = {
    "hackthorn_strangler": does(
        May("match_up", [ChangeOpponent("command")], limit="match_up", roles=PRIMARY,
            when=If("fighting", some=enemy("command", "standing")), label="fight_instead",
            reading="command_lasts")),
    "heels_of_speed": does(
        PlayedWithCreature(roles=COMMAND),
        Must("command", COMMAND_FIGHT, limit="combat", when=HAS_COMMAND_CREATURE, label="fight",
             reading="ordinary_match_up")),
    "kazarian_squawker": does(
        Must("command", COMMAND_FIGHT, limit="combat", when=HAS_COMMAND_CREATURE, label="fight",
             roles=COMMAND, reading="ordinary_match_up")),
    "shadow_warrior": by_hand("command", "shadow_warrior"),
}  # fmt: skip
