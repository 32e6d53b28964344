import type { Change, Entry } from "../../api/types";
import { netted, parseKey } from "../../table/model/changes";
import { seatsFrom } from "../../table/session/typedTable";
import { hasTerm, term } from "../../words";
import { capitalised, signed } from "../../words/fill";
import { boxes, expansionsIn } from "./expansion";
import { honourName, KINDS, UNLISTED } from "./honours/inPlay";
import { describeLevel, tracksIn } from "./inPlay";
import {
  cardName,
  type Face,
  type MarsState,
  type Player,
  printed,
  type Tile,
  tileName,
} from "./model";
import { t } from "./words";

export function heading(state: MarsState): string {
  const generation = term("game", "round", { round: state.generation });
  const ofExpansion = expansionsIn(state)
    .map((box) => box.heading?.(state))
    .find(Boolean);
  if (ofExpansion) return ofExpansion;
  if (state.phase === "setup") return term("phase", state.phase);
  return state.phase === "action" ? generation : `${generation} · ${term("phase", state.phase)}`;
}

export function waitingOn(state: MarsState): string[] {
  const order = seatsFrom(state, state.first_player);
  if (state.phase === "setup") return order.filter((seat) => !state.players[seat]?.corporation);
  if (state.phase === "research") return order.filter((seat) => !state.players[seat]?.researched);
  return state.active_player ? [state.active_player] : [];
}

export function standing(state: MarsState, seat: string): string {
  const player = state.players[seat];
  // Five seats leave a narrow phone room for one short word each.
  const isCrowded = Object.keys(state.players).length > 4;
  if (isCrowded) return player?.passed ? t("pass") : String(player?.terraform_rating);
  return player?.passed ? t("passed") : t("rating", { rating: player?.terraform_rating });
}

export function standingFigure(state: MarsState, seat: string): number | undefined {
  const player = state.players[seat];
  return player?.passed ? undefined : player?.terraform_rating;
}

export function sourceName(source: string, state?: MarsState | null): string {
  const [ofExpansion] = boxes.flatMap((box) => box.sourceName?.(source) ?? []);
  if (ofExpansion) return ofExpansion;
  const section = KINDS.find((each) => hasTerm(each, source) || source.startsWith(UNLISTED));
  return section ? honourName(section, source, state) : cardName(source, state);
}

/** The name of the number under a key, if players think of it as one. */
export function labelOf(key: string, state?: MarsState | null): string | null {
  const [group = "", name = "", inner] = parseKey(key).path;
  if (printed.tracks.some(({ id }) => id === key)) return term("parameter", key);
  if (group === "stock") return capitalised(term("resource", name));
  if (group === "production") {
    return capitalised(t("production_of", { resource: term("resource", name) }));
  }
  if (group === "cards" && inner === "resources")
    return t("on_card", { card: cardName(name, state) });
  if (key.endsWith(".face.points")) return t("points_on", { card: cardName(name, state) });
  if (group === "tags") return t("tags_of", { tag: term("tag", name) });
  if (group === "terraform_rating") return term("part", group);
  return group === "hand" || group === "generation" ? t(`label_${group}`) : null;
}

function minus(number: number): string {
  return String(number).replace("-", "−");
}

export function describeChange(change: Change, state: MarsState): string | null {
  const ofExpansion = expansionsIn(state)
    .map((box) => box.describeChange?.(change, state))
    .find((text) => text !== undefined);
  if (ofExpansion !== undefined) return ofExpansion;
  const { key, before, after } = change;
  const label = labelOf(key, state);
  const [group, name = "", inner] = parseKey(key).path;
  if (group === "box" && name === "cards" && inner) {
    const card = ((after ?? before) as Partial<Face> | null)?.name ?? cardName(inner, state);
    return t(after === null ? "unboxed" : "boxed", { card });
  }
  // The tags of a card that is being played go without saying.
  if (group === "tags" && change.why.code !== "adjustment") return null;
  if (label && typeof before === "number" && typeof after === "number") {
    return `${label} ${signed(after - before)} (${minus(before)} → ${minus(after)})`;
  }
  if (group === "cards" && !inner && change.why.code !== "card") {
    const card =
      ((after ?? before) as Player["cards"][string])?.face?.name ?? cardName(name, state);
    return t(after ? "card_added" : "card_removed", { card });
  }
  if (group === "milestones" || group === "awards") {
    return t(after ? "marker_on" : "marker_off", { name: sourceName(name, state) });
  }
  return describePiece(change);
}

/** Nothing but an attack lets one player's card lower what another has. */
export function victimOf({ key, before, after, why }: Change, { move }: Entry): string | undefined {
  const { player } = parseKey(key);
  const isByCard = ["card", "action", "copy"].includes(why.code);
  return isByCard && player !== move?.player && Number(after) < Number(before) ? player : undefined;
}

/** What went onto the mat. A card in hand is left out, since playing one counts against it. */
export function describeEarning(key: string, amount: number, state: MarsState): string | null {
  const [group = ""] = parseKey(key).path;
  const label = labelOf(key, state);
  if (!label || !amount) return null;
  if (group === "terraform_rating") return t("rating", { rating: signed(amount) });
  return group === "stock" || group === "production" ? `${label} ${signed(amount)}` : null;
}

function describePiece({ key, before, after }: Change): string | null {
  const [group, space = "", inner] = parseKey(key).path;
  if (inner || (group !== "tiles" && group !== "claims")) return null;
  const kind = group === "claims" ? "land_claim" : ((after ?? before) as Tile | null)?.kind;
  const facts = { tile: kind ? tileName(kind) : t("tile"), space: cardName(space) };
  return capitalised(t(after ? "tile_on" : "tile_off", facts));
}

/** The mats live on the phones. The board and the cards stay real, so they get instructions. */
export function onTheTable(entry: Entry, state: MarsState): string[] {
  const { kind, changes } = entry;
  // The oceans' track is the pile of tiles, and each tile has its own instruction.
  const marked = tracksIn(state).filter(({ id }) => id !== "oceans");
  const nameOf = (change: Change) => state.players[parseKey(change.key).player ?? ""]?.name;
  const chores = netted(changes).map((change) => {
    const [group = "", name = "", inner] = parseKey(change.key).path;
    const after = change.after as number;
    const track = marked.find(({ id }) => id === change.key);
    if (track)
      return t("move_track", { track: labelOf(track.id), level: describeLevel(track, after) });
    if (group === "terraform_rating") return t("move_rating", { name: nameOf(change), after });
    if (group === "generation") return t("new_generation", { after });
    if (inner === "resources") return t("set_on_card", { card: cardName(name, state), after });
    const piece = describePiece(change);
    return piece && t("sentence", { text: piece });
  });
  const draws = Object.entries(state.players).flatMap(([seat, { name }]) => {
    const hand = kind === "move" ? changes.filter(({ key }) => key === `players.${seat}.hand`) : [];
    const count = hand.reduce((sum, change) => sum + drawn(change), 0);
    return count ? [t("draw", { name, count })] : [];
  });
  const ofExpansions = expansionsIn(state).flatMap((box) => box.onTheTable?.(entry, state) ?? []);
  return [...ofExpansions, ...chores, ...draws].filter((chore) => chore !== null);
}

/** Cards that are bought or dealt are in the hand already. */
function drawn({ before, after, why }: Change): number {
  const isDraw = [
    "card",
    "action",
    "effect",
    "first_action",
    "placement_bonus",
    "bonus_step",
  ].includes(why.code);
  return isDraw ? Math.max(Number(after) - Number(before), 0) : 0;
}
