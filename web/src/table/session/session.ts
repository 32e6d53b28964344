import { batch, computed, effect, signal } from "@preact/signals";
import {
  api,
  type GetPath,
  type Query,
  Rejected,
  type Reply,
  Unreachable,
  unwrap,
} from "../../api/client";
import { streamEntries } from "../../api/eventStream";
import { hasLocalRules, startLocalChecks } from "../../api/localChecks";
import { cachedReply } from "../../api/replyCache";
import { THIS_PHONE } from "../../api/transport";
import type { Check, EffectiveMove, Entry, GameId, Move, State, Status } from "../../api/types";
import { EVERYONE, savedTables, saveTable, tableIdOf } from "../../storage";
import { expectRemoteChange } from "../../ui/device/tapGuard";
import { type Language, language, t } from "../../words";
import type { GameUi, LoadGame } from "../model/gameUi";
import { openTables, outboxOf } from "../outbox/browserOutboxes";
import type { Event } from "../outbox/machine";
import type { Outbox } from "../outbox/outbox";
import { withWrites } from "../outbox/selectors";
import type { Machine, StoredTable } from "../outbox/writes";
import { Reconnector } from "./reconnector";
import { statusAfter } from "./status";

interface Past {
  op: "insert" | "replace";
  entry: EffectiveMove & { language: Language };
  state: State;
  status: Status;
}

/** The open table: its newest state, kept up to date, and its requests. */
export class Session {
  readonly stored = computed(() => this.machine.table);
  readonly connected = computed(() => this.machine.online);
  readonly notFound = signal<Error | null>(null);
  /** Another player whose mat this phone shows temporarily. */
  readonly viewedPlayer = signal<string | null>(null);
  /** Set while a move is being entered into the past. The screens then show that moment. */
  readonly past = signal<Past | null>(null);
  readonly game: GameId;
  readonly device: string;
  /** Opened by a watch link, which is read-only. */
  readonly isWatching: boolean;
  private readonly reconnector = new Reconnector();
  private isFirstConnection = true;

  /** `key` is the table's key on this phone. */
  static async open(key: string, loadGame: LoadGame): Promise<Session> {
    const token = savedTables.peek()[key]?.token;
    if (!token) throw new Error(t("not_joined"));
    const outbox = outboxOf(key);
    await outbox.read().catch(async (error) => {
      const copy = error instanceof Unreachable && (await cachedReply<StoredTable>(`table.${key}`));
      if (!copy) throw error;
      if (!outbox.machine.peek().table.epoch) outbox.dispatch("readCopy", copy);
    });
    const { game, state } = outbox.machine.peek().table;
    saveTable(key, { game, names: Object.values(state.players).map(({ name }) => name) });
    return new Session(tableIdOf(key), token, outbox, await loadGame(game));
  }

  private constructor(
    readonly id: string,
    readonly token: string,
    private readonly outbox: Outbox,
    readonly ui: GameUi,
  ) {
    ({ game: this.game, device: this.device } = this.machine.table);
    this.isWatching = this.device.startsWith("w");
  }

  get machine(): Machine {
    return this.outbox.machine.value;
  }

  dispatch(...event: Event): void {
    this.outbox.dispatch(...event);
  }

  get state(): State {
    return this.past.value?.state ?? this.shown.value.state;
  }

  private readonly writes = computed(() => this.machine.writes);

  private readonly withoutWrites = computed(() => withWrites(this.stored.value.state, []));

  /** The newest stored state, with this phone's writes on top of it. */
  readonly shown = computed(() => {
    const shown = withWrites(this.stored.value.state, this.writes.value);
    // A new object would render every screen again, for a write that changes nothing yet.
    return shown.includes.length > 0 ? shown : this.withoutWrites.value;
  });

  /** A reply is awaited. */
  readonly busy = computed(() => this.machine.sending || this.machine.checking);

  /** If so, options and checks need no server. */
  get judgesLocally(): boolean {
    return this.isOnPhone || hasLocalRules.value;
  }

  /** The status of `shown`, whatever moment is on show. */
  readonly currentStatus = computed(() => {
    const { state, includes } = this.shown.value;
    return statusAfter(this.stored.value, includes, state);
  });

  get status(): Status {
    return this.past.value?.status ?? this.currentStatus.value;
  }

  get waitingOn(): string[] {
    return this.status.waiting_on;
  }

  get revision(): number {
    return this.stored.value.revision;
  }

  /** Changes when the table is restored from a backup, which voids the revisions seen so far. */
  get epoch(): string {
    return this.stored.value.epoch;
  }

  get players(): string[] {
    return Object.keys(this.state.players).sort();
  }

  /** A player, EVERYONE, or undefined until a seat is picked. */
  readonly seat = computed(() =>
    this.players.length === 1 ? this.players[0] : savedTables.value[this.id]?.seat,
  );

  /** The player whose mat this phone shows, and for whom it enters moves. */
  readonly player = computed((): string => {
    const seat = this.seat.value;
    const usual = this.followsTurn ? this.waitingOn[0] : seat !== EVERYONE && seat;
    return this.viewedPlayer.value ?? (usual || "p1");
  });

  get isCountersOnly(): boolean {
    return this.state.tracking === "counters";
  }

  /** Counters have no turns, so there a shared phone stays on the chosen player. */
  get followsTurn(): boolean {
    return (this.seat.value ?? EVERYONE) === EVERYONE && !this.isCountersOnly;
  }

  get isOver(): boolean {
    return this.state.phase === "finished";
  }

  /** Such a table has no other devices, and so no invitation. */
  get isOnPhone(): boolean {
    return this.token === THIS_PHONE;
  }

  get isCreator(): boolean {
    return this.device === "d1";
  }

  /** The game was transferred. Offline, the cached table may not show this yet. */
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

  /** Judges a move in the state shown, without entering it. */
  async check(move: Move): Promise<Check | undefined> {
    const [{ host }, past, body] = [this.outbox, this.past.peek(), { move, anyway: [] }];
    const own = !past && this.machine.hasRules && (await host.judge(this.snapshot(), body));
    const reply =
      own || (await (past ? host.checkInPast(past.state, body) : host.post<Check>("checks", body)));
    return "verdict" in reply ? reply : undefined;
  }

  get<P extends GetPath>(path: P, query?: Query<P>): Promise<Reply<P>> {
    return unwrap(this.api.GET(path, { params: { ...this.params, query } } as never)) as never;
  }

  async entry(revision: number): Promise<Entry | undefined> {
    const known = this.stored.value.log.find((entry) => entry.revision === revision);
    if (known || !revision) return known;
    return (await this.get("/tables/{id}/log", { after: revision - 1, limit: 1 })).entries[0];
  }

  /** The entries after this revision, up to the current one. */
  async entriesSince(after: number): Promise<Entry[]> {
    const { log, revision } = this.stored.value;
    const entries = revision - log.length <= after ? log : await this.outbox.host.log(after);
    return entries.filter((entry) => entry.revision > after && entry.revision <= revision);
  }

  async history(): Promise<EffectiveMove[]> {
    return (await this.get("/tables/{id}/history")).moves;
  }

  async goBack(op: Past["op"], entry: EffectiveMove): Promise<void> {
    const { state, table_status: status } = await this.get("/tables/{id}", {
      before: entry.revision,
    });
    batch(() => {
      this.past.value = { op, entry: { ...entry, language: language.peek() }, state, status };
      this.viewedPlayer.value = entry.move.player ?? null;
    });
  }

  returnToPresent(): void {
    batch(() => {
      for (const write of this.outbox.saved.peek().writes) {
        if (write.kind === "move" && write.past) this.dispatch("toggle", write.id);
      }
      this.past.value = null;
      this.viewedPlayer.value = null;
    });
  }

  /** Follows the event stream while the page is visible. Returns a function that stops this. */
  follow(): () => void {
    const { outbox, reconnector } = this;
    // A locked phone runs no timers, and the others would wait for its last taps.
    const endTapRun = () => this.dispatch("endTapRun");
    endTapRun();
    this.returnToPresent();
    document.addEventListener("visibilitychange", endTapRun);
    openTables.add(outbox);
    let last = this.stored.peek();
    const hasRules = () => hasLocalRules.value && !this.isOnPhone;
    const stops = [
      // A stream keeps the language that it was opened with.
      language.subscribe(reconnector.restart),
      effect(() => void (language.value && this.dispatch("rules", hasRules()))),
      // A request got no reply, so the stream may be dead too.
      this.connected.subscribe((online) => online || reconnector.drop()),
      this.stored.subscribe((table) => {
        this.onChange(last, table);
        last = table;
      }),
      reconnector.start((stream) => this.listen(stream)),
      this.isOnPhone || this.isWatching ? null : startLocalChecks(this.id, () => this.snapshot()),
    ];
    return () => {
      document.removeEventListener("visibilitychange", endTapRun);
      openTables.delete(outbox);
      for (const stop of stops) stop?.();
    };
  }

  private onChange(old: StoredTable, table: StoredTable): void {
    // A stream belongs to one epoch, and would not announce that a closed table has reopened.
    if (table.epoch !== old.epoch) this.reconnector.drop();
    if (table.epoch !== old.epoch || table.revision < old.revision) this.returnToPresent();
    const added = table.log.filter(({ revision }) => revision > old.revision);
    if (added.some(({ device }) => device !== this.device)) expectRemoteChange();
    else if (added.length > 0 && this.followsTurn && !this.past.peek())
      this.viewedPlayer.value = null;
  }

  private snapshot(): StoredTable {
    const { state, includes } = this.shown.peek();
    // A state that includes unsaved writes is in no log, so it gets revision 0.
    return { ...this.stored.peek(), state, ...(includes.length > 0 && { revision: 0 }) };
  }

  /** Call this when a reply shows that the stream has silently stalled. */
  reconnect(): void {
    this.reconnector.restart();
  }

  private async listen(stream: AbortController): Promise<boolean> {
    // `open` has just fetched the table, and the stream sends any later entries.
    const isFetched = this.isFirstConnection && this.connected.peek();
    this.isFirstConnection = false;
    try {
      if (!isFetched) await this.outbox.read();
      const table = { id: this.id, token: this.token, epoch: this.epoch, after: this.revision };
      for await (const entry of streamEntries(table, stream)) this.dispatch("entry", entry);
    } catch (error) {
      if (error instanceof Rejected && error.problem.status === 404) this.notFound.value = error;
      else if (!stream.signal.aborted) this.dispatch("lost");
    }
    return !this.notFound.value;
  }
}
