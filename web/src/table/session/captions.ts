/**
 * Fills the game's `[heading]` and `[standing]` words from the state on show. They therefore follow
 * waiting writes and a change of language, even offline.
 */

import { hasTerm, term } from "../../words";
import { placeholders } from "../../words/fill";
import type { Session } from "./session";

/** More seats than this leave a narrow phone room for one short word each. */
const ROOMY_SEATS = 4;

/** The round and phase, such as "Generation 3 · Research". */
export function heading({ state }: Session): string {
  const phase = term("phase", state.phase);
  const codes = [`${state.tracking}_${state.phase}`, state.phase, "other"];
  const code = codes.find((each) => hasTerm("heading", each));
  return code ? term("heading", code, { ...state, phase }) : phase;
}

/** The few characters under a player's name, and the number in them, if any. */
export function standing(session: Session, seat: string): { text: string; figure?: number } {
  const { state, players, ui } = session;
  const player: Record<string, unknown> = { ...state.players[seat] };
  const cases = player.passed ? ["passed"] : [state.tracking, "other"];
  const crowded = players.length > ROOMY_SEATS ? cases.map((each) => `crowded_${each}`) : [];
  const code = [...crowded, ...cases].find((each) => hasTerm("standing", each));
  if (!code) return { text: "" };
  const [name = ""] = placeholders(term("standing", code));
  const value = player[name] ?? "–";
  if (typeof value === "number") {
    return { text: term("standing", code, { [name]: value }), figure: value };
  }
  // A card's name is cut short at its subtitle.
  const card = player[name] ? ui.sourceName(String(value), state).replace(/[,:] .*/, "") : value;
  return { text: term("standing", code, { [name]: card }) };
}
