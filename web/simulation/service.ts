/** The real table service, in a Python process of its own (tests/simulation/service.py). */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface Request {
  url: string;
  /** By default POST if there is a body, and otherwise GET. */
  method?: "PUT" | "DELETE";
  body?: object;
  /** In milliseconds. */
  time?: number;
  device?: string;
  /** Starts a new table before the request. */
  start?: { game: string; tracking: string; move_index: number };
  /** Copies the table at this revision to the log "copy", before the request. */
  copyAt?: number;
  /** Uses another log instead of the table's: "copy", or the id of an imported table. */
  log?: string;
  /** The request does not use the network, like one with a `mirror`. */
  isLocal?: boolean;
  /** Answers as a phone's rules do, from this state alone. */
  mirror?: { game: string; epoch: string; revision: number; device: string; state: string };
}

export interface Reply<T> {
  status: number;
  json: T;
}

export class Service {
  private readonly python = spawn(".venv/bin/python", ["-m", "tests.simulation.service"], {
    cwd: new URL("../..", import.meta.url),
    // A seed must give the same run each time.
    env: { ...process.env, PYTHONHASHSEED: "0" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  private readonly lines = createInterface({ input: this.python.stdout })[Symbol.asyncIterator]();

  async request<T>({ body, time = 0, ...fields }: Request): Promise<Reply<T>> {
    const now = new Date(time).toISOString().replace(/\.\d+/, "");
    this.python.stdin.write(`${JSON.stringify({ ...fields, now, body: JSON.stringify(body) })}\n`);
    const { value: line, done } = await this.lines.next();
    if (done) throw new Error(`The service stopped at ${fields.url} ${JSON.stringify(body)}`);
    return { status: Number(line.slice(0, 3)), json: JSON.parse(line.slice(4) || "{}") };
  }

  stop(): void {
    this.python.stdin.end();
  }
}
