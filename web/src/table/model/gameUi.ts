import type { ComponentChildren, ComponentType } from "preact";
import type {
  Breach,
  Catalogue,
  Change,
  Check,
  Choice,
  EffectiveMove,
  GameId,
  Move,
  Options,
  Question,
  Schemas,
  Score,
  State,
} from "../../api/types";
import type { Figures } from "../../ui/forms/PlayersFigures";
import type { Setting, Values } from "../../ui/forms/Setting";

export interface QuestionProps {
  question: Question;
  /** The state with the move applied as far as its answers allow. */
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
  /** While the options are incomplete, it is given a sentence that says what is missing. */
  onChange: (options: Options | string) => void;
}

export interface ScoreFormProps {
  names: string[];
  /** The figures that the counters give. They may change while the form is open. */
  known?: Schemas["Sheet"];
  /** If `known` was handed in before: its figures, without the missing ones. */
  handedIn?: Figures;
  /** At a table, the result of the game's `sheetReads`. */
  counts?: number[];
  onChange: (sheet: Schemas["Sheet"]) => void;
}

export interface CounterRow {
  label: string;
  icon?: ComponentChildren;
  /** One or two, by id. */
  counters: string[];
}

/** A game's additions to the shared counters screen. */
export interface CountersUi<S extends State = State> {
  /** One sentence on what the phone tracks. */
  about(): string;
  /** Only the options that matter at this depth. */
  Setup?: ComponentType<SetupProps>;
  /** Shown in the header until the game is over. */
  Status?: ComponentType;
  /** Omitted counters follow in pairs, under their names. */
  layout?(state: S): { columns?: string[]; rows: CounterRow[] }[];
  /** Counters where one player's gain is the other's loss. */
  contested?: string[];
  /** The game's own few buttons and reminders. */
  Actions?: ComponentType<{ player: string }>;
  /** Whether it is time for the score sheet. */
  suggestsEnd?(state: S): boolean;
  /** Per seat, the count that a typed figure depends on. A change asks for the figure again. */
  sheetReads?(state: S): number[];
}

/** How near a player came to one way of winning. */
export interface Goal {
  name: string;
  has: number;
  needs: number;
}

/** Only `App` imports the games. It passes this to the shared screens. */
export type LoadGame = (game: GameId) => Promise<GameUi>;

/** A game's screens. It holds no rules: every verdict comes from the server. */
export interface GameUi<S extends State = State> {
  /** Called with the printed facts before anything below is used. */
  setCatalogue(catalogue: Catalogue): void;

  /** Inside the new table's form. */
  Setup?: ComponentType<SetupProps>;
  /**
   * For a rematch: prefills that form from this table's options, except those dealt for each game.
   * Returns the values that the form stores with `useFormState`, by name.
   */
  prefillRematch?(state: S, opening: S): Record<string, unknown>;
  /** Shown in the header until the game is over. */
  Status?: ComponentType;
  /** Asks for what a finished game's score still needs: a count, or a tie-break. */
  Unsettled?: ComponentType;
  /** A player's home screen. */
  Play: ComponentType<{ player: string }>;
  /** Replaces `Setup`, `Status` and `Play` at a table that tracks only counters. */
  counters?: CountersUi<S>;
  Board?: ComponentType;
  /** Who leads each contest for points. Shown below the board, or the watch screen's seats. */
  Standings?: ComponentType;
  /** A read-only view of all players. Shown below the board, and on a tap on an opponent. */
  Overview?: ComponentType;
  /** A read-only view of what a player has, for the watch screen. */
  Holdings?: ComponentType<{ player: string }>;
  /** Shown before a move is confirmed, or with its breaches: a payment to change, say. */
  Review?: ComponentType<ReviewProps>;
  /** On a player's own phone, a move out of turn is first only shown, and can be readied. */
  previewsOutOfTurn?: boolean;
  /** Custom screens for some questions, by code. The default is a list. */
  questions?: Record<string, ComponentType<QuestionProps>>;
  /** Replaces "Discard" above a question, if the game's questions are about discarding cards. */
  discardLabel?(): string;
  /** Shortcuts for amending a move in the history. */
  Amends?: ComponentType<{ original: EffectiveMove; changes: Change[]; onClose: () => void }>;
  /** The score sheet's fields. */
  ScoreForm: ComponentType<ScoreFormProps>;
  /** Adds and removes a player's pieces, or the table's, as adjustments. */
  Pieces?: ComponentType<{ player: string | null }>;

  /** Whether the state has a `box` of printed values, which phones store for the next table. */
  hasBox?: boolean;
  /** The initial position when a game is entered midway. */
  midway: Values;
  /** The values that can be adjusted. There is no state yet while a position is entered. */
  tableSettings(players: [id: string, name: string][], state: S | null): Setting[];
  playerSettings(player: string, state: S | null): Setting[];

  /** Every side that a player can play as, if the game's manifest has a `side`. */
  sides?(): [id: string, label: string][];
  /** The sides' names in other languages, which an imported file may use. */
  sideAliases?(): [id: string, name: string][];
  /** Every map and expansion that a result can name, if the game's manifest has a `setup`. */
  maps?(): [id: string, label: string][];
  expansions?(): [id: string, label: string][];

  /** A change that would make a move legal again, such as paying its new price. */
  remedyFor?(move: Move, breaches: Breach[]): { label: string; move: Move } | undefined;
  /** The text of a fact in the reasons for a result, where it depends on the table. */
  factName?(name: string, state: S): string | undefined;
  /** A printed value with its name, where a setting or a card's name does not give one. */
  boxValueLabel?(key: string, value: unknown): string | undefined;
  /** In a game without points, what the end screen shows in their place. */
  goalsOf?(score: Score, player: string): Goal[];
  /** The game's number at BoardGameGeek, if we know it. */
  bggId?: number;
  /** Move types, besides the table's events, that any player may enter. */
  movesAnyoneMayEnter?: string[];
  /** The name of a card, space or the like in a score or a draft. */
  sourceName(source: string, state: S | null): string;
}
