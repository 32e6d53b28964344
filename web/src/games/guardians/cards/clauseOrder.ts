interface Clause {
  code: string;
  separator?: string;
}

/** The codes of the clauses that Japanese puts before the main clause, in order. */
const BEFORE_MAIN_CLAUSE = [
  /^(or_else|as|to|on_.*)$/,
  /^(vs|if_.*|no_secondary_once_it_wins|heal_win_or_lose)$/,
  /^(per_.*|limit_.*|(modify|receives|no_channeling)_by|no_bribes_vice|carries_only_one)$/,
  /^(may_from_hand|cost)$/,
];

/** The catalogue lists clauses in English order. This reorders each run that commas join. */
export function inJapaneseOrder<C extends Clause>(clauses: C[]): C[] {
  const runs: C[][] = [];
  for (const clause of clauses) {
    const run = (clause.separator ?? "comma") === "comma" && runs.at(-1);
    if (run) run.push(clause);
    else runs.push([clause]);
  }
  return runs.flatMap((run) =>
    run
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((clause, index) => ({ ...clause, separator: run[index]?.separator })),
  );
}

function rankOf({ code }: Clause): number {
  const index = BEFORE_MAIN_CLAUSE.findIndex((codes) => codes.test(code));
  return index < 0 ? BEFORE_MAIN_CLAUSE.length : index;
}
