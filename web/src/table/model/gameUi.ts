import type { ComponentChildren, ComponentType } from "preact";
import type {
  Catalogue,
  Change,
  Check,
  Choice,
  GameId,
  Move,
  Options,
  Question,
  Schemas,
  Score,
  StandingMove,
  State,
} from "../../api/types";
import type { Figures } from "../../ui/forms/PlayersFigures";
import type { Setting, Values } from "../../ui/forms/Setting";

export interface QuestionProps {
  question: Question;
  /** The state as far as the move has got, with any earlier answers carried out. */
  state: State;
  /** The answer that this phone gave before, if it is a printed value. */
  given?: Choice;
  onAnswer: (choice: Choice) => void;
}

export interface ReviewProps {
  check: Check;
  onChange: (move: Move) => void;
}

export interface SetupProps {
  players: number;
  names: string[];
  /** Null while the options are not yet complete. */
  onChange: (options: Options | null) => void;
}

export interface ScoreFormProps {
  names: string[];
  /** What a table's counters know. It may change while the form is open. */
  known?: Schemas["Sheet"];
  /** If `known` is a sheet that was handed in before: its figures, less the missing ones. */
  handedIn?: Figures;
  /** At a table, what the game's `sheetReads` gives. */
  counts?: number[];
  onChange: (sheet: Schemas["Sheet"]) => void;
}

export interface CounterRow {
  label: string;
  icon?: ComponentChildren;
  /** One or two, by id. */
  counters: string[];
}

/** What a game adds to the screen that draws the counters in its catalogue. */
export interface CountersUi<S extends State = State> {
  /** What the phone keeps, in a sentence. */
  about(): string;
  /** Only the options that matter at this depth. */
  Setup?: ComponentType<SetupProps>;
  /** What is in view until the game is over. */
  Status?: ComponentType;
  /** Counters that are left out follow two to a line, under their names. */
  layout?(state: S): { columns?: string[]; rows: CounterRow[] }[];
  /** Counters of which what one player gains the other loses. */
  contested?: string[];
  /** The game's own few buttons and reminders. */
  Actions?: ComponentType<{ player: string }>;
  /** Whether it is time for the score sheet. */
  suggestsEnd?(state: S): boolean;
  /** In seat order, the count that a typed figure of the sheet depends on. A change asks it again. */
  sheetReads?(state: S): number[];
}

/** How near a player came to one way of winning. */
export interface Goal {
  name: string;
  has: number;
  needs: number;
}

/** Only `App` knows the games. It hands this to the screens that they share. */
export type LoadGame = (game: GameId) => Promise<GameUi>;

/** A game's screens. It holds no rules: every verdict comes from the server. */
export interface GameUi<S extends State = State> {
  /** Called with the printed facts before anything below is used. */
  learn(catalogue: Catalogue): void;

  /** Inside the new table's form. */
  Setup?: ComponentType<SetupProps>;
  /**
   * For a rematch: have that form start from this table's options, less what is dealt anew for each
   * game. Returns those that the form keeps with `useFormState`, by name.
   */
  setUpLike?(state: S, opening: S): Record<string, unknown>;
  /** What is in view until the game is over. */
  Status?: ComponentType;
  /** What the table may yet have to say of a finished game's score: a count, or a tie-break. */
  Unsettled?: ComponentType;
  /** A player's home screen. */
  Play: ComponentType<{ player: string }>;
  /** In place of `Setup`, `Status` and `Play`, at a table that keeps only its counters. */
  counters?: CountersUi<S>;
  Board?: ComponentType;
  /** The races for points. They follow the board, and on the watch screen the seats. */
  Standings?: ComponentType;
  /** What a player has, with nothing to tap, for a screen in the middle of the table. */
  Holdings?: ComponentType<{ player: string }>;
  /** Shown before a move is confirmed, or with its breaches: a payment to change, say. */
  Review?: ComponentType<ReviewProps>;
  /** Better ways than a list to ask some questions, by their code. */
  questions?: Record<string, ComponentType<QuestionProps>>;
  /** Quicker ways to amend a move of the history than entering it afresh. */
  Amends?: ComponentType<{ standing: StandingMove; changes: Change[]; onClose: () => void }>;
  /** The figures of a game that was not tracked. */
  ScoreForm: ComponentType<ScoreFormProps>;
  /** Adds and removes a player's pieces, or the table's, as adjustments. */
  Pieces?: ComponentType<{ player: string | null }>;

  /** Whether the state has a `box` of printed values, which phones keep for the next table. */
  hasBox?: boolean;
  /** What a position starts from when a game is entered midway. */
  midway: Values;
  /** The values that can be adjusted. There is no state yet while a position is entered. */
  tableSettings(players: [id: string, name: string][], state: S | null): Setting[];
  playerSettings(player: string, state: S | null): Setting[];

  /** Every side that a player can play as, if the game's manifest has a `side`. */
  sides?(): [id: string, label: string][];

  /** Whether the score shows what each card has earned. */
  hasEarnings?: boolean;
  /** A printed value with its name, where a setting or a card's name does not give one. */
  boxValueLabel?(key: string, value: unknown): string | undefined;
  /** In a game without points, what the end screen shows in their place. */
  goalsOf?(score: Score, player: string): Goal[];
  /** The game's number at BoardGameGeek, if we know it. */
  bggId?: number;
  /** The types of move whose `player` is only whoever entered it, besides the table's events. */
  movesOfAnyone?: string[];
  /** The name of a card, space or the like in a score or a draft. */
  sourceName(source: string, state: S | null): string;
}
