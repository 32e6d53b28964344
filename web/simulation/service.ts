/** The real table service, in a Python process of its own (tests/simulation/service.py). */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface Request {
  url: string;
  body?: object;
  /** In milliseconds. */
  time?: number;
  device?: string;
  /** First starts the table afresh. */
  start?: { game: string; tracking: string; moment: number };
  /** First makes the copy, as the table stood at this revision. */
  copyAt?: number;
  /** In place of the table: "copy", or the name of an imported one. */
  log?: string;
  /** The table is closed for a transfer. */
  isClosed?: boolean;
  /** It stays on the phone, as one with a `mirror` does. */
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

  async ask<T>({ body, time = 0, ...request }: Request): Promise<Reply<T>> {
    const now = new Date(time).toISOString().replace(/\.\d+/, "");
    this.python.stdin.write(`${JSON.stringify({ ...request, now, body: JSON.stringify(body) })}\n`);
    const { value: line, done } = await this.lines.next();
    if (done) throw new Error(`The service stopped at ${request.url} ${JSON.stringify(body)}`);
    return { status: Number(line.slice(0, 3)), json: JSON.parse(line.slice(4)) };
  }

  stop(): void {
    this.python.stdin.end();
  }
}
