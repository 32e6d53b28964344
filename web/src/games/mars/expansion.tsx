import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Schemas } from "../../api/types";
import type { QuestionProps } from "../../table/model/gameUi";
import type { Setting } from "../../ui/forms/Setting";
import type { Notation } from "./icons/signs";
import { type MarsState, type Player, useMars } from "./model";

export type Phase = MarsState["phase"];
export type Options = Partial<Schemas["MarsOptions"]>;

export interface PlayerProps {
  player: string;
  me: Player;
}

export interface ExpansionSetupProps {
  players: number;
  onChange: (options: Options | null) => void;
}

/** What a box adds to the screens. Unless it says otherwise, a part is used only while `isIn`. */
export interface Expansion {
  /** As the catalogue has it on cards and tracks. */
  id: string;
  isIn(state: MarsState): boolean;
  /** Its switch at set-up, which sets the option named `id`. With none, it is always chosen. */
  choice?: { label(): string; on: Signal<boolean> };
  /** Its cards may be dealt without the rest of it. This heads its corporations then. */
  dealtAnyway?(): string;

  /** Further fields at set-up. It reports its options, or null while they are incomplete. */
  Setup?: ComponentType<ExpansionSetupProps>;
  /** Those fields matter even to a table that keeps only its counters. */
  setsUpCounters?: boolean;
  /** For a rematch: have those fields remember this table's options. */
  setUpLike?(state: MarsState): void;
  /** What milestones ask for with this box, where that is not the printed figure. */
  milestoneFigures?(): Record<string, number>;
  /** Its fields in Score only, by their keys in the sheet and in a player's part of it. */
  scoreSettings?(): Setting[];
  /** What it puts in the sheet without being asked. */
  sheet?: Partial<Schemas["MarsSheet"]>;

  /** What every player sees in its phases. */
  phases?: Partial<Record<Phase, ComponentType<PlayerProps>>>;
  /** Under the gauges and the map, on the watch screen too; in the pencil; by the last score. */
  tablePanels?: Partial<Record<"status" | "board" | "pieces" | "score", ComponentType>>;
  /**
   * `pickers` is one small button beside Sell patents, and `turn` is buttons among the cards' actions.
   * `mat` is under a player's mat, on the watch screen too, and `pieces` is in the pencil.
   */
  playerPanels?: Partial<Record<"pickers" | "turn" | "mat" | "pieces", ComponentType<PlayerProps>>>;
  /** By the question's code. */
  questions?: Record<string, ComponentType<QuestionProps>>;
  /** Paths in a square of 24, by the id of a track or resource. */
  icons?: Record<string, string>;
  /** Pictures for the phrases of its own parts. One with none keeps its words. */
  notation?: Notation;
  /** Its spaces off Mars: where each is drawn, from the map's centre or in a row below it, and a short name. */
  offMap?: Record<string, { at: [x: number, y: number]; label(): string }>;
  /** Its markers that stand on a space, by the id of their icon and of their `tile` term. */
  markersOn?(state: MarsState, space: string): string[];

  /** Of one of its own things, in a score or a draft. */
  sourceName?(source: string): string | undefined;

  /** What can be adjusted. There is no state yet while a game is entered midway. */
  tableSettings?(players: [id: string, name: string][], state: MarsState | null): Setting[];
  playerSettings?(player: string, state: MarsState | null): Setting[];
  /** A correction can bring it into a game, or take it out, by the state's flag named `id`. */
  switchable?: boolean;
}

/** Filled by `index.ts`, so that a box can use any of the screens and none of them imports a box. */
export const boxes: Expansion[] = [];

/** With no state, those that are chosen for the next game. */
export function expansionsIn(state: MarsState | null): Expansion[] {
  return boxes.filter((box) => (state ? box.isIn(state) : (box.choice?.on.value ?? true)));
}

/** The expansions that are not in play. */
export function expansionsOut(state: MarsState | null): Expansion[] {
  const inPlay = expansionsIn(state);
  return boxes.filter((box) => !inPlay.includes(box));
}

/** An id that the app has no `Expansion` for, such as "base", is always in play. */
export function isInPlay(id: string, state: MarsState | null): boolean {
  return expansionsOut(state).every((box) => box.id !== id);
}

export function TablePanels({ at }: { at: keyof NonNullable<Expansion["tablePanels"]> }) {
  return expansionsIn(useMars().state).map(({ id, tablePanels }) => {
    const Panel = tablePanels?.[at];
    return Panel && <Panel key={id} />;
  });
}

export function Unsettled() {
  return <TablePanels at="score" />;
}

export function PlayerPanels(
  props: PlayerProps & { at: keyof NonNullable<Expansion["playerPanels"]> },
) {
  return expansionsIn(useMars().state).map(({ id, playerPanels }) => {
    const Panel = playerPanels?.[props.at];
    return Panel && <Panel key={id} player={props.player} me={props.me} />;
  });
}
