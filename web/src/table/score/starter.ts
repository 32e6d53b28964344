import type { GameId, Schemas, StandingMove, State } from "../../api/types";

type Moves = Pick<StandingMove, "revision" | "round" | "move">[];

/** The move before which the state shows who began. A game entered after round 1 has none. */
export function moveShowingStarter(game: GameId, history: Moves): number | undefined {
  const firstRound = history.filter(({ round }) => round === 1);
  // The King's token changes hands within a round.
  const move =
    game === "godzilla"
      ? firstRound.find(({ move }) => move.type !== "adjust" && move.type !== "house_rule")
      : firstRound.at(-1);
  return move?.revision;
}

/** Who plays first in the round of this state, if that is settled. */
export function starterIn(game: GameId, state: State): string | undefined {
  switch (game) {
    case "mars":
      return (state as Schemas["MarsState"]).first_player;
    case "guardians": {
      const { phase, first_player } = state as Schemas["GuardiansState"];
      return phase === "setup" || phase === "organise" ? undefined : first_player;
    }
    case "insecta": {
      const players = Object.entries((state as Schemas["InsectaState"]).players);
      return players.sort(([, a], [, b]) => a.last_space - b.last_space)[0]?.[0];
    }
    case "godzilla":
      return (state as Schemas["GodzillaState"]).king;
  }
}
