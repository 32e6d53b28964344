import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Schemas } from "../../api/types";
import type { QuestionProps } from "../../table/model/gameUi";
import type { Setting } from "../../ui/forms/Setting";
import type { PhrasePictures } from "./icons/elements";
import { type MarsMove, type MarsState, type Player, useMars } from "./model";

export type Phase = MarsState["phase"];
export type Options = Partial<Schemas["MarsOptions"]>;

export interface PlayerProps {
  player: string;
  me: Player;
}

export interface ExpansionSetupProps {
  players: number;
  onChange: (options: Options | string) => void;
}

/** What an expansion adds to the screens. Unless noted, a field is used only while `isEnabled`. */
export interface Expansion {
  /** The id that the catalogue's cards and tracks use. */
  id: string;
  isEnabled(state: MarsState): boolean;
  /** Its switch at set-up, which sets the option named `id`. Without one it is always chosen. */
  choice?: { label(): string; on: Signal<boolean> };
  /** If its cards can be dealt without its rules: the heading for its corporations. */
  cardsOnlyHeading?(): string;

  /** Extra fields at set-up. They report their options, or a sentence on what is missing. */
  Setup?: ComponentType<ExpansionSetupProps>;
  /** Whether a counters table shows `Setup` too. */
  hasCountersSetup?: boolean;
  /** Prefills `Setup` with this table's options, for a rematch. */
  prefillRematch?(state: MarsState): void;
  /** The milestone thresholds that it changes, by milestone id. */
  milestoneThresholds?(): Record<string, number>;
  /** Its fields for each player in Score only. Without this, Score only has no switch for it. */
  scoreSettings?(): Setting[];
  /** Fixed values that it adds to the score sheet. */
  sheet?: Partial<Schemas["MarsSheet"]>;

  phases?: Partial<Record<Phase, ComponentType<PlayerProps>>>;
  /** Shown under the gauges, under the map, among the corrections, or beside the final score. */
  tablePanels?: Partial<Record<"status" | "board" | "pieces" | "score", ComponentType>>;
  /**
   * `pickers` is one small button beside Sell patents, and `turn` is among the card actions.
   * `mat` is under a player's mat, also on the watch screen, and `pieces` is among the corrections.
   */
  playerPanels?: Partial<Record<"pickers" | "turn" | "mat" | "pieces", ComponentType<PlayerProps>>>;
  /** By the question's code. */
  questions?: Record<string, ComponentType<QuestionProps>>;
  /** SVG paths in a 24 × 24 square, by the id of a track or resource. */
  icons?: Record<string, string>;
  /** Pictures for its own card phrases. A phrase without one is shown as text. */
  pictures?: PhrasePictures;
  /** Its spaces off Mars: the position from the map's centre, and a short name. */
  offMap?: Record<string, { at: [x: number, y: number]; label(): string }>;
  /** Its markers on a space, by the id of their icon and of their `tile` term. */
  markersOn?(state: MarsState, space: string): string[];

  /** By breach code, the fields that would make a recorded move legal. */
  remedies?: Record<string, () => { label: string; fields: Partial<MarsMove> }>;
  /** The solo goals that it changes, by id. */
  soloGoalNames?(): Record<string, string>;

  /** The name of one of its sources of points or changes, such as a party. */
  sourceName?(source: string): string | undefined;

  /** The values that can be adjusted. `state` is null while a game is entered midway. */
  tableSettings?(players: [id: string, name: string][], state: MarsState | null): Setting[];
  playerSettings?(player: string, state: MarsState | null): Setting[];
  /** Whether a correction can switch it on or off, with the state's flag named `id`. */
  switchable?: boolean;
}

/** Filled by `index.ts`, so that expansions can import the shared screens without a cycle. */
export const expansions: Expansion[] = [];

/** The expansions in play or, with no state, those chosen for the next game. */
export function expansionsIn(state: MarsState | null): Expansion[] {
  return expansions.filter(({ isEnabled, choice }) =>
    state ? isEnabled(state) : (choice?.on.value ?? true),
  );
}

export function expansionsOut(state: MarsState | null): Expansion[] {
  const inPlay = expansionsIn(state);
  return expansions.filter((expansion) => !inPlay.includes(expansion));
}

/** An id that the app has no `Expansion` for, such as "base", is always in play. */
export function isInPlay(id: string, state: MarsState | null): boolean {
  return expansionsOut(state).every((absent) => absent.id !== id);
}

export function TablePanels({ at }: { at: keyof NonNullable<Expansion["tablePanels"]> }) {
  return expansionsIn(useMars().state).map(({ id, tablePanels }) => {
    const Panel = tablePanels?.[at];
    return Panel && <Panel key={id} />;
  });
}

export function ScorePanels() {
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
