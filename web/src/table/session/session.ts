import { batch, computed, signal } from "@preact/signals";
import { answer, api, Rejected, Unreachable } from "../../api/client";
import { entries } from "../../api/events";
import { keep, orKept } from "../../api/kept";
import { judgesHere, mirror } from "../../api/mirror";
import { THIS_PHONE } from "../../api/transport";
import type {
  Check,
  Entry,
  GameId,
  Move,
  Schemas,
  StandingMove,
  State,
  Written,
} from "../../api/types";
import { EVERYONE, savedTables, saveTable, tableIdOf } from "../../storage";
import { range } from "../../ui/fields";
import { expectSurprise } from "../../ui/taps";
import { type Language, language, t } from "../../words";
import { applied } from "../model/changes";
import type { GameUi, LoadGame } from "../model/gameUi";
import { outlookOf } from "../sending/foresight";
import { type Post, postTo } from "../sending/post";
import { Follower } from "./follower";

interface Past {
  op: "insert" | "replace";
  at: StandingMove & { language: Language };
  state: State;
}

/** One open table: its newest state, kept up to date, and the requests that can be made of it. */
export class Session {
  readonly now;
  readonly connected = signal(true);
  readonly gone = signal<Error | null>(null);
  /** A player whose mat is shown for the moment in place of this phone's own. */
  readonly visiting = signal<string | null>(null);
  /** Set while a move is being entered into the past. The screens then show that moment. */
  readonly past = signal<Past | null>(null);
  readonly game: GameId;
  readonly device: string;
  /** Opened by a watch link, which reads and never writes. */
  readonly watching: boolean;
  private readonly follower = new Follower();
  private readonly known = new Map<number, Entry & { language: Language }>();

  /** `saved` is the table's key on this phone. */
  static async open(saved: string, loadGame: LoadGame): Promise<Session> {
    const id = tableIdOf(saved);
    const token = savedTables.peek()[saved]?.token;
    if (!token) throw new Error(t("not_joined"));
    const asking = answer(api(token).GET("/tables/{id}", { params: { path: { id } } }));
    const view = await orKept(`table.${saved}`, asking);
    const names = Object.values(view.state.players).map((player) => player.name);
    saveTable(saved, { game: view.game, names });
    const session = new Session(id, token, postTo(saved), await loadGame(view.game), view);
    session.connected.value = await asking.then(Boolean, () => false);
    session.now.subscribe((now) => keep(`table.${saved}`, { ...view, ...now }));
    return session;
  }

  private constructor(
    readonly id: string,
    readonly token: string,
    readonly post: Post,
    readonly ui: GameUi,
    view: Schemas["TableView"],
  ) {
    this.now = signal({ epoch: view.epoch, revision: view.revision, state: view.state });
    this.game = view.game;
    this.device = view.device;
    this.watching = view.device.startsWith("w");
  }

  get state(): State {
    return this.past.value?.state ?? this.outlook.value.state;
  }

  /** The newest state, with the waiting moves that this phone has judged on top of it. */
  readonly outlook = computed(() => outlookOf(this.now.value.state, this.post.outbox.writes.value));

  /** Options and checks then cost the server nothing, and need no connection. */
  get judgesItself(): boolean {
    return this.isOnPhone || judgesHere.value;
  }

  get revision(): number {
    return this.now.value.revision;
  }

  /** Changes when the table is restored from a backup, which voids the revisions seen so far. */
  get epoch(): string {
    return this.now.value.epoch;
  }

  get players(): string[] {
    return Object.keys(this.state.players).sort();
  }

  /** A player, EVERYONE, or undefined until this phone has said. */
  readonly seat = computed(() =>
    this.players.length === 1 ? this.players[0] : savedTables.value[this.id]?.seat,
  );

  /** The player whose mat this phone shows, and for whom it enters moves. */
  readonly player = computed((): string => {
    const seat = this.seat.value;
    const usual = this.followsTurn ? this.ui.waitingOn(this.state)[0] : seat !== EVERYONE && seat;
    return this.visiting.value ?? (usual || "p1");
  });

  get keepsCounters(): boolean {
    return this.state.tracking === "counters";
  }

  /** Counters are changed in no order, so with those a shared phone stays where it is put. */
  get followsTurn(): boolean {
    return (this.seat.value ?? EVERYONE) === EVERYONE && !this.keepsCounters;
  }

  get isOver(): boolean {
    return this.state.phase === "finished";
  }

  /** Such a table has no other devices, and so no invitation. */
  get isOnPhone(): boolean {
    return this.token === THIS_PHONE;
  }

  get isCreators(): boolean {
    return this.device === "d1";
  }

  /** The game goes on at another table. Out of reach, the kept copy of this one may not say so. */
  get isMoved(): boolean {
    return this.epoch === "moved" || Boolean(savedTables.value[this.id]?.movedTo);
  }

  get api() {
    return api(this.token);
  }

  get params() {
    return { path: { id: this.id } };
  }

  nameOf(player: string): string {
    return this.state.players[player]?.name ?? player;
  }

  check(move: Move, anyway: string[]): Promise<Check> {
    if (!this.past.value) return this.post.check({ move, anyway });
    const players = this.players.map((player) => this.nameOf(player));
    const body = { players, position: this.state, move, anyway } as Schemas["PositionCheckRequest"];
    const params = { path: { game: this.game } };
    return answer(this.api.POST("/games/{game}/checks", { params, body }));
  }

  score() {
    return answer(this.api.GET("/tables/{id}/score", { params: this.params }));
  }

  /** The entry with this revision, from memory if this phone has seen it. */
  async entry(revision: number): Promise<Entry | undefined> {
    const params = { ...this.params, query: { after: revision - 1, limit: 1 } };
    const ask = async () => (await answer(this.api.GET("/tables/{id}/log", { params }))).entries;
    return revision ? (await this.recall([revision], ask))[0] : undefined;
  }

  /** Those in another language are asked for again, and will do if no answer comes. */
  private async recall(revisions: number[], ask: () => Promise<Entry[]>): Promise<Entry[]> {
    const wanted = language.peek();
    if (revisions.some((at) => this.known.get(at)?.language !== wanted)) {
      try {
        for (const entry of await ask()) this.note(entry, wanted);
      } catch (error) {
        if (revisions.some((at) => !this.known.has(at))) throw error;
      }
    }
    return revisions.flatMap((at) => this.known.get(at) ?? []);
  }

  private note(entry: Entry, wordedIn: Language): void {
    this.known.set(entry.revision, { ...entry, language: wordedIn });
  }

  /** The state on show includes the write with this id, though its reply may never have come. */
  includes(id: string): boolean {
    return [...this.known.values()].some(
      (each) => each.id === id && each.revision <= this.revision,
    );
  }

  /** The entries after this revision, up to the one on show. */
  since(revision: number): Promise<Entry[]> {
    return this.recall(range(revision + 1, this.revision), () => this.post.logAfter(revision));
  }

  async history(): Promise<StandingMove[]> {
    return (await answer(this.api.GET("/tables/{id}/history", { params: this.params }))).moves;
  }

  async goBack(op: Past["op"], at: StandingMove): Promise<void> {
    const params = { ...this.params, query: { before: at.revision } };
    const { state } = await answer(this.api.GET("/tables/{id}", { params }));
    batch(() => {
      this.past.value = { op, at: { ...at, language: language.peek() }, state };
      this.visiting.value = at.move.player ?? null;
    });
  }

  returnToPresent(): void {
    batch(() => {
      this.past.value = null;
      this.visiting.value = null;
    });
  }

  file(route: "export" | "score.csv"): Promise<Blob> {
    return answer(this.api.GET(`/tables/{id}/${route}`, { params: this.params, parseAs: "blob" }));
  }

  fileName(extension: string): string {
    // Swedish happens to write a local date in the ISO form.
    return `${this.game}-${new Date().toLocaleDateString("sv")}.${extension}`;
  }

  private accept({ revision, state, entry }: Written): void {
    this.note(entry, language.peek());
    batch(() => {
      if (revision > this.revision) this.now.value = { epoch: this.epoch, revision, state };
      if (this.followsTurn) this.visiting.value = null;
    });
  }

  /** Keeps up with the table while the page is visible. Returns the function that stops it. */
  follow(onEntry: (entry: Entry) => void): () => void {
    // A stream speaks the language that it began in.
    const stopHeeding = language.subscribe(() => this.catchUp());
    const stop = this.follower.start((stream) => this.listen(stream, onEntry));
    this.post.onWritten = (written) => this.accept(written);
    const stopMirror =
      this.isOnPhone || this.watching ? null : mirror(this.id, () => this.mirrored());
    return () => {
      this.post.onWritten = undefined;
      stopMirror?.();
      stopHeeding();
      stop();
    };
  }

  private mirrored() {
    const { game, epoch, device } = this;
    const { state, shown } = this.outlook.peek();
    // A state that waiting moves lead to is in no log, so it stands as a position.
    const revision = shown.length > 0 ? 0 : this.revision;
    return { game, epoch, revision, device, state: JSON.stringify(state) };
  }

  /** A request got no answer, so the stream is not to be trusted either. */
  lose(): void {
    this.connected.value = false;
    this.catchUp();
  }

  /** A stream can stall without a sign, until a reply shows that the table has moved on. */
  catchUp(): void {
    this.follower.restart();
  }

  private async refresh(): Promise<void> {
    const asked = this.now.peek();
    const view = await answer(this.api.GET("/tables/{id}", { params: this.params }));
    const { epoch, revision, state } = view;
    // The table was restored from a backup, or its store fell back to a copy that was behind.
    const wentBack = epoch !== this.epoch || revision < asked.revision;
    if (revision !== this.revision) expectSurprise();
    if (wentBack) {
      this.known.clear();
      this.returnToPresent();
    }
    if (wentBack || revision > this.revision || asked === this.now.peek()) {
      this.now.value = { epoch, revision, state };
    }
  }

  private async listen(stream: AbortController, onEntry: (entry: Entry) => void): Promise<boolean> {
    try {
      await this.refresh();
      this.connected.value = true;
      const table = { id: this.id, token: this.token, epoch: this.epoch, after: this.revision };
      const wordedIn = language.peek();
      for await (const entry of entries(table, stream)) {
        this.note(entry, wordedIn);
        onEntry(entry);
        if (entry.revision !== this.revision + 1) continue;
        if (entry.device !== this.device) expectSurprise();
        this.now.value = {
          epoch: table.epoch,
          revision: entry.revision,
          state: applied(this.now.value.state, entry.changes),
        };
      }
    } catch (error) {
      if (error instanceof Rejected && error.problem.status === 404) this.gone.value = error;
      else if (!stream.signal.aborted || error instanceof Unreachable) this.connected.value = false;
    }
    return !this.gone.value;
  }
}
