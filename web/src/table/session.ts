import { batch, computed, signal } from "@preact/signals";
import { answer, api, Rejected } from "../api/client";
import { entries } from "../api/events";
import type {
  Check,
  Entry,
  GameId,
  Move,
  Schemas,
  StandingMove,
  State,
  Written,
} from "../api/types";
import type { GameUi } from "../games/game";
import { loadGame } from "../games/registry";
import { EVERYONE, savedTables, saveTable } from "../storage";
import { t } from "../words";
import { applied } from "./changes";

const RECONNECT_MS = 1500;

interface Past {
  op: "insert" | "replace";
  at: StandingMove;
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
  private readonly known = new Map<number, Entry>();

  static async open(id: string): Promise<Session> {
    const token = savedTables.peek()[id]?.token;
    if (!token) throw new Error(t("not_joined"));
    const view = await answer(api(token).GET("/tables/{id}", { params: { path: { id } } }));
    const names = Object.values(view.state.players).map((player) => player.name);
    saveTable(id, { game: view.game, names });
    return new Session(id, token, await loadGame(view.game), view);
  }

  private constructor(
    readonly id: string,
    readonly token: string,
    readonly ui: GameUi,
    view: Schemas["TableView"],
  ) {
    this.now = signal({ revision: view.revision, state: view.state });
    this.game = view.game;
    this.device = view.device;
  }

  get state(): State {
    return this.past.value?.state ?? this.now.value.state;
  }

  get revision(): number {
    return this.now.value.revision;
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
    const usual = seat && seat !== EVERYONE ? seat : this.ui.waitingOn(this.state)[0];
    return this.visiting.value ?? usual ?? "p1";
  });

  get api() {
    return api(this.token);
  }

  get params() {
    return { path: { id: this.id } };
  }

  nameOf(player: string): string {
    return this.state.players[player]?.name ?? player;
  }

  async offers(player: string, cards: string[] = []) {
    const params = {
      ...this.params,
      query: { player, cards, before: this.past.value?.at.revision },
    };
    return (await answer(this.api.GET("/tables/{id}/options", { params }))).offers;
  }

  check(move: Move, anyway: string[]): Promise<Check> {
    if (this.past.value) {
      const players = this.players.map((player) => this.nameOf(player));
      const body = {
        players,
        position: this.state,
        move,
        anyway,
      } as Schemas["PositionCheckRequest"];
      const params = { path: { game: this.game } };
      return answer(this.api.POST("/games/{game}/checks", { params, body }));
    }
    const request = { params: this.params, body: { move, anyway } };
    return answer(this.api.POST("/tables/{id}/checks", request));
  }

  async enter(body: Schemas["MoveRequest"]): Promise<void> {
    this.accept(await answer(this.api.POST("/tables/{id}/moves", { params: this.params, body })));
  }

  async step(kind: "undo" | "redo", body: Schemas["StepRequest"]): Promise<void> {
    const request = { params: this.params, body };
    this.accept(await answer(this.api.POST(`/tables/{id}/${kind}`, request)));
  }

  score() {
    return answer(this.api.GET("/tables/{id}/score", { params: this.params }));
  }

  /** The entry with this revision, from memory if this phone has seen it. */
  async entry(revision: number): Promise<Entry | undefined> {
    if (revision && !this.known.has(revision)) {
      const params = { ...this.params, query: { after: revision - 1, limit: 1 } };
      const [entry] = (await answer(this.api.GET("/tables/{id}/log", { params }))).entries;
      if (entry) this.known.set(revision, entry);
    }
    return this.known.get(revision);
  }

  async history(): Promise<StandingMove[]> {
    return (await answer(this.api.GET("/tables/{id}/history", { params: this.params }))).moves;
  }

  async amend(body: Schemas["AmendmentRequest"]): Promise<void> {
    const request = { params: this.params, body };
    this.accept((await answer(this.api.POST("/tables/{id}/amendments", request))) as Written);
  }

  async goBack(op: Past["op"], at: StandingMove): Promise<void> {
    const params = { ...this.params, query: { before: at.revision } };
    const { state } = await answer(this.api.GET("/tables/{id}", { params }));
    batch(() => {
      this.past.value = { op, at, state };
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

  accept({ revision, state, entry }: Written): void {
    this.known.set(entry.revision, entry);
    batch(() => {
      if (revision > this.revision) this.now.value = { revision, state };
      if (this.seat.value === EVERYONE) this.visiting.value = null;
    });
  }

  /** Keeps up with the table while the page is visible. Returns the function that stops it. */
  follow(): () => void {
    let stream = new AbortController();
    let following = true;
    let wake = () => {};
    // A phone drops a hidden page's stream without telling it, so each return starts afresh.
    const restart = () => {
      stream.abort();
      wake();
    };
    const loop = async () => {
      while (following && !this.gone.value) {
        stream = new AbortController();
        if (!document.hidden) await this.listen(stream);
        await new Promise<void>((resolve) => {
          wake = resolve;
          if (!document.hidden) setTimeout(resolve, RECONNECT_MS);
        });
      }
    };
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    loop();
    return () => {
      following = false;
      document.removeEventListener("visibilitychange", restart);
      removeEventListener("online", restart);
      restart();
    };
  }

  async refresh(): Promise<void> {
    const asked = this.now.peek();
    const { revision, state } = await answer(this.api.GET("/tables/{id}", { params: this.params }));
    // Behind what we had before asking: the server was restored from a backup.
    if (revision < asked.revision) this.known.clear();
    if (revision > this.revision || asked === this.now.peek()) this.now.value = { revision, state };
  }

  private async listen(stream: AbortController): Promise<void> {
    try {
      await this.refresh();
      this.connected.value = true;
      const table = { id: this.id, token: this.token, after: this.revision };
      for await (const entry of entries(table, stream)) {
        this.known.set(entry.revision, entry);
        if (entry.revision !== this.revision + 1) continue;
        this.now.value = {
          revision: entry.revision,
          state: applied(this.now.value.state, entry.changes),
        };
      }
    } catch (error) {
      if (error instanceof Rejected && error.problem.status === 404) this.gone.value = error;
      else if (!document.hidden) this.connected.value = false;
    }
  }
}
