/** docs/testing.md describes this. TABLEKEEPER_SEED is the first run's seed, and each next is one more. */

import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { GAME_IDS } from "../src/games/registry";
import { run, type Setting, type Step, steps } from "./run";
import { Service } from "./service";

const STEPS = 200;
const FIRST_SEED = Number(process.env.TABLEKEEPER_SEED ?? 0);
const QUICK_RUNS = 64;
const RUNS = Number(process.env.TABLEKEEPER_RUNS ?? QUICK_RUNS);

const service = new Service();
afterAll(() => service.stop());

function inputFor(seed: number): [Setting, Step[]] {
  const phones = fc.array(fc.boolean(), { minLength: 2, maxLength: 4 });
  const list = fc.array(steps, { minLength: STEPS, maxLength: STEPS });
  const [input] = fc.sample(fc.noBias(fc.tuple(phones, fc.nat(), list)), { seed, numRuns: 1 });
  const [rules, moment, all] = input as NonNullable<typeof input>;
  const game = GAME_IDS[seed % GAME_IDS.length] as string;
  const tracking = Math.floor(seed / GAME_IDS.length) % 2 ? "full" : "counters";
  return [{ game, tracking, moment, phones: rules }, all];
}

/** Leaves out ever smaller parts while the run still fails. fast-check's own way is far slower here. */
async function shrink(setting: Setting, list: Step[], error: Error): Promise<[Step[], Error]> {
  for (const size of [64, 32, 16, 8, 4, 2, 1, 1]) {
    for (let end = list.length; end > 0; end -= size) {
      const shorter = [...list.slice(0, Math.max(end - size, 0)), ...list.slice(end)];
      await run(service, setting, shorter).catch((thrown) => {
        [list, error] = [shorter, thrown];
      });
    }
  }
  return [list, error];
}

async function report(seed: number, setting: Setting, list: Step[], error: Error): Promise<Error> {
  const [shrunk, cause] = await shrink(setting, list, error);
  const lines = shrunk.map(
    ([name, at, details]) => `  d${(at % setting.phones.length) + 1} ${name} ${details}`,
  );
  const heading = [`Seed ${seed} fails: ${cause.message}`, JSON.stringify(setting)];
  return new Error([...heading, ...lines].join("\n"), { cause });
}

/** A generator that stops reaching any of these would prove less, and still pass. */
const TO_REACH = [
  ...["move", "undo", "redo", "amendment", "reordered", "taken back"],
  ...["transferred", "rolled back", "left behind"],
  ...["rules", "turn", "overtaken", "repeat", "unchecked"].map((reason) => `held: ${reason}`),
];

test("no entry is lost, doubled or reordered by any fault", { timeout: 0 }, async () => {
  const reached: Record<string, number> = {};
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const input = inputFor(seed);
    const kinds = await run(service, ...input).catch(async (error) => {
      throw await report(seed, ...input, error);
    });
    for (const kind of kinds) reached[kind] = (reached[kind] ?? 0) + 1;
  }
  console.log(`${RUNS} runs from seed ${FIRST_SEED}:`, JSON.stringify(reached));
  if (RUNS >= QUICK_RUNS) expect(TO_REACH.filter((kind) => !reached[kind])).toEqual([]);
});
