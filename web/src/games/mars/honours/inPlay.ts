import type { Schemas } from "../../../api/types";
import { getOwn } from "../../../records";
import { hasTerm, term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { expansionsIn } from "../expansion";
import { boardOf, isSolo, type MarsState, printed } from "../model";
import { t } from "../words";

export type Honour = Schemas["MarsListedHonour"];
export type Kind = Honour["kind"];

export const KINDS: Kind[] = ["milestone", "award"];
export const UNLISTED = "unlisted_";

export function listed(kind: Kind): Honour[] {
  return printed.honours.filter((honour) => honour.kind === kind);
}

/** Those that this table's boxes allow or, with no state, the boxes chosen for the next game. */
function playable(kind: Kind, state: MarsState | null): Honour[] {
  const inPlay = expansionsIn(state).map((box) => box.id);
  return listed(kind).filter(({ needs }) => !needs || inPlay.includes(needs));
}

export function onOffer(kind: Kind, state: MarsState | null): Honour[] {
  return playable(kind, state).filter((honour) => !honour.added);
}

export function addedByExpansions(kind: Kind, state: MarsState | null): string[] {
  return playable(kind, state).flatMap(({ id, added }) => (added ? [id] : []));
}

export function ofMap(kind: Kind, board: MarsState["board"], state: MarsState | null): string[] {
  const { milestones, awards } = boardOf({ board });
  const allowed = onOffer(kind, state).map((honour) => honour.id);
  return (kind === "award" ? awards : Object.keys(milestones)).filter((id) => allowed.includes(id));
}

export function chosenIn(kind: Kind, state: MarsState): string[] {
  return state[`chosen_${kind}s`] ?? ofMap(kind, state.board, state);
}

export function honoursIn(kind: Kind, state: MarsState): string[] {
  if (isSolo(state)) return [];
  const unlisted = Object.keys(state[`unlisted_${kind}s`]);
  return [...chosenIn(kind, state), ...addedByExpansions(kind, state), ...unlisted];
}

/** The player who has claimed or funded it. */
export function holderOf(kind: Kind, id: string, state: MarsState): string | undefined {
  return getOwn(state[`${kind}s`], id);
}

export function honourName(kind: Kind, id: string, state?: MarsState | null): string {
  if (!id.startsWith(UNLISTED)) return term(kind, id);
  return state?.unlisted_milestones[id] ?? state?.unlisted_awards[id]?.name ?? t("unlisted");
}

/** "Cities: 3+". A box may ask for another figure than the printed one. */
export function whatCounts(kind: Kind, id: string, state: MarsState | null): string {
  if (id.startsWith(UNLISTED)) return t(`unlisted_${kind}_note`);
  const what = hasTerm("counts", id) ? capitalised(term("counts", id)) : "";
  const [revised] = expansionsIn(state).flatMap(
    (box) => getOwn(box.milestoneFigures?.(), id) ?? [],
  );
  const needs = revised ?? listed(kind).find((honour) => honour.id === id)?.at_least;
  return needs ? t("at_least", { what, needs }) : what;
}
