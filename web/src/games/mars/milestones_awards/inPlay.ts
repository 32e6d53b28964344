import type { Schemas } from "../../../api/types";
import { getOwn } from "../../../records";
import { hasTerm, term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { expansionsIn } from "../expansion";
import { boardOf, isSolo, type MarsState, printed } from "../model";
import { t } from "../words";

export type MilestoneOrAward = Schemas["MarsListedHonour"];
export type Kind = MilestoneOrAward["kind"];

export const KINDS: Kind[] = ["milestone", "award"];
export const UNLISTED_PREFIX = "unlisted_";

export function allOfKind(kind: Kind): MilestoneOrAward[] {
  return printed.honours.filter((item) => item.kind === kind);
}

/** Those that the table's expansions allow or, with no state, the next game's. */
function playable(kind: Kind, state: MarsState | null): MilestoneOrAward[] {
  const inPlay = expansionsIn(state).map(({ id }) => id);
  return allOfKind(kind).filter(({ needs }) => !needs || inPlay.includes(needs));
}

export function selectable(kind: Kind, state: MarsState | null): MilestoneOrAward[] {
  return playable(kind, state).filter((item) => !item.added);
}

export function addedByExpansions(kind: Kind, state: MarsState | null): string[] {
  return playable(kind, state).flatMap(({ id, added }) => (added ? [id] : []));
}

export function idsOnMap(kind: Kind, board: MarsState["board"], state: MarsState | null): string[] {
  const { milestones, awards } = boardOf({ board });
  const allowed = selectable(kind, state).map((item) => item.id);
  return (kind === "award" ? awards : Object.keys(milestones)).filter((id) => allowed.includes(id));
}

export function chosenIn(kind: Kind, state: MarsState): string[] {
  return state[`chosen_${kind}s`] ?? idsOnMap(kind, state.board, state);
}

export function idsInPlay(kind: Kind, state: MarsState): string[] {
  if (isSolo(state)) return [];
  const unlisted = Object.keys(state[`unlisted_${kind}s`]);
  return [...chosenIn(kind, state), ...addedByExpansions(kind, state), ...unlisted];
}

/** The player who has claimed or funded it. */
export function holderOf(kind: Kind, id: string, state: MarsState): string | undefined {
  return getOwn(state[`${kind}s`], id);
}

export function nameOf(kind: Kind, id: string, state?: MarsState | null): string {
  if (!id.startsWith(UNLISTED_PREFIX)) return term(kind, id);
  return state?.unlisted_milestones[id] ?? state?.unlisted_awards[id]?.name ?? t("unlisted");
}

/** "Cities: 3+". An expansion may change the printed threshold. */
export function describeGoal(kind: Kind, id: string, state: MarsState | null): string {
  if (id.startsWith(UNLISTED_PREFIX)) return t(`unlisted_${kind}_note`);
  const what = hasTerm("counts", id) ? capitalised(term("counts", id)) : "";
  const [revised] = expansionsIn(state).flatMap(
    (expansion) => getOwn(expansion.milestoneThresholds?.(), id) ?? [],
  );
  const needs = revised ?? allOfKind(kind).find((item) => item.id === id)?.at_least;
  return needs ? t("at_least", { what, needs }) : what;
}
