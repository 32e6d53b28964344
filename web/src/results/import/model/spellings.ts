/** Replaces a file's own spellings of sides, maps and expansions with our ids. */

import type { GameId } from "../../../api/types";
import { groupBy } from "../../../lists";
import { getOwn } from "../../../records";
import { normalizeText, search } from "../../../ui/search";
import type { Labels } from "../../model/labels";
import type { Result } from "../../model/result";
import { compact, otherNamesOf } from "./otherNames";

interface Spelling {
  game: GameId;
  kind: keyof Labels;
  text: string;
  /** Missing if the text is kept as it is. */
  id?: string;
  /** An exact name needs no review. */
  isExact: boolean;
}

/** The user's corrections, by `spellingKey`. */
export type SpellingAnswers = ReadonlyMap<string, string | undefined>;

interface Candidate {
  id: string;
  names: string[];
}

/** A shorter text must begin a word, or the colour "Red" would be Credicor. */
const MIN_LENGTH_FOR_TYPOS = 6;

export function spellingKey({ game, kind, text }: Omit<Spelling, "isExact">): string {
  return `${game} ${kind} ${text}`;
}

function listCandidates(game: GameId, kind: keyof Labels, labels?: Labels): Candidate[] {
  const others = otherNamesOf(game)[kind] ?? {};
  const labelsById = groupBy(labels?.[kind] ?? [], ([id]) => id);
  return [...new Set([...labelsById.keys(), ...Object.keys(others)])].map((id) => ({
    id,
    names: [
      id,
      ...(labelsById.get(id) ?? []).map(([, label]) => label),
      ...(getOwn(others, id) ?? []),
    ],
  }));
}

function initialsOf(name: string): string {
  const words = normalizeText(name).split(" ");
  return words.length > 1 ? words.map((word) => word[0]).join("") : "";
}

/** Finds a shortened, extended or misspelt name, unless it fits two candidates equally well. */
function findSimilar(text: string, candidates: Candidate[]): Candidate | undefined {
  const typed = compact(text);
  const matching = (test: (name: string) => boolean) =>
    candidates.filter(({ names }) => names.some(test));
  const byInitials = matching((name) => typed.length > 1 && initialsOf(name) === typed);
  const extended = matching((name) =>
    ` ${normalizeText(text)} `.includes(` ${normalizeText(name)} `),
  );
  for (const found of [byInitials, extended]) if (found.length === 1) return found[0];
  if (typed.length < 3) return undefined;
  const pool =
    typed.length < MIN_LENGTH_FOR_TYPOS
      ? matching((name) => ` ${normalizeText(name)}`.includes(` ${typed}`))
      : candidates;
  // The search keeps the order of equal matches, so a tie gives two different answers.
  const [forwards, backwards] = [pool, pool.toReversed()].map(
    (list) => search(list, text, (candidate) => candidate)[0],
  );
  return forwards === backwards ? forwards : undefined;
}

function matchSpelling(text: string, candidates: Candidate[]): Pick<Spelling, "id" | "isExact"> {
  // BG Stats joins several roles or boards with this sign.
  const pieces = text.split("／");
  const exact = candidates.find(({ names }) =>
    names.some((name) => pieces.some((piece) => compact(piece) === compact(name))),
  );
  const found = exact ?? pieces.map((piece) => findSimilar(piece, candidates)).find(Boolean);
  return { id: found?.id, isExact: Boolean(exact) };
}

/** `spellings` collects every text that `resolve` has seen. */
export function makeResolver(labels: Partial<Record<GameId, Labels>>, answers: SpellingAnswers) {
  const spellings = new Map<string, Spelling>();
  const findId = (game: GameId, kind: keyof Labels, text: string) => {
    const key = spellingKey({ game, kind, text });
    if (!spellings.has(key)) {
      const found = matchSpelling(text, listCandidates(game, kind, labels[game]));
      const id = answers.has(key) ? answers.get(key) : found.id;
      spellings.set(key, { game, kind, text, ...found, id });
    }
    return spellings.get(key)?.id;
  };
  const resolve = (result: Result): Result => {
    const { game, map, expansions, players } = result;
    return {
      ...result,
      map: map && (findId(game, "maps", map) ?? map),
      expansions: expansions && [
        ...new Set(expansions.map((text) => findId(game, "expansions", text) ?? text)),
      ],
      players: players.map((player) => {
        // A side that came with an id of its own is already one of ours.
        if (!player.side || player.side.id !== player.side.name) return player;
        const id = findId(game, "sides", player.side.id);
        return id ? { ...player, side: { id } } : player;
      }),
    };
  };
  return { resolve, spellings };
}
