/** See docs/testing.md. The runs use consecutive seeds, starting at TABLEKEEPER_SEED. */

import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { GAME_IDS } from "../src/games/registry";
import { run, type Setup, type Step, steps } from "./run";
import { Service } from "./service";

const STEPS = 200;
const FIRST_SEED = Number(process.env.TABLEKEEPER_SEED ?? 0);
const QUICK_RUNS = 64;
const RUNS = Number(process.env.TABLEKEEPER_RUNS ?? QUICK_RUNS);

const service = new Service();
afterAll(() => service.stop());

function inputFor(seed: number): [Setup, Step[]] {
  const phones = fc.array(fc.boolean(), { minLength: 2, maxLength: 4 });
  const stepList = fc.array(steps, { minLength: STEPS, maxLength: STEPS });
  const [input] = fc.sample(fc.noBias(fc.tuple(phones, fc.nat(), stepList)), { seed, numRuns: 1 });
  const [rules, moveIndex, all] = input as NonNullable<typeof input>;
  const game = GAME_IDS[seed % GAME_IDS.length] as string;
  const tracking = Math.floor(seed / GAME_IDS.length) % 2 ? "full" : "counters";
  return [{ game, tracking, moveIndex, phones: rules }, all];
}

/** Removes ever smaller groups of steps while the run still fails. fast-check's shrinker is far slower. */
async function shrink(setup: Setup, stepList: Step[], error: Error): Promise<[Step[], Error]> {
  for (const size of [64, 32, 16, 8, 4, 2, 1, 1]) {
    for (let end = stepList.length; end > 0; end -= size) {
      const shorter = [...stepList.slice(0, Math.max(end - size, 0)), ...stepList.slice(end)];
      await run(service, setup, shorter).catch((thrown) => {
        [stepList, error] = [shorter, thrown];
      });
    }
  }
  return [stepList, error];
}

async function report(seed: number, setup: Setup, stepList: Step[], error: Error): Promise<Error> {
  const [shrunk, cause] = await shrink(setup, stepList, error);
  const lines = shrunk.map(
    ([name, phone, stepSeed]) => `  d${(phone % setup.phones.length) + 1} ${name} ${stepSeed}`,
  );
  const heading = [`Seed ${seed} fails: ${cause.message}`, JSON.stringify(setup)];
  return new Error([...heading, ...lines].join("\n"), { cause });
}

/** The runs must reach all of these, or a weaker generator would pass unnoticed. */
const REQUIRED_COVERAGE = [
  ...["move", "undo", "redo", "amendment", "reordered", "taken back"],
  ...["transferred", "rolled back", "left behind"],
  ...["rules", "turn", "overtaken", "repeat", "unchecked"].map((reason) => `blocked: ${reason}`),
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
  if (RUNS >= QUICK_RUNS) expect(REQUIRED_COVERAGE.filter((kind) => !reached[kind])).toEqual([]);
});
