import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { storedSignal } from "../../../storage";
import type { SetupProps } from "../../../table/model/gameUi";
import { useFormState } from "../../../ui/forms/useFormState";
import { HexMap } from "../board/HexMap";
import { expansions, expansionsIn, type Options } from "../expansion";
import { isSolo, type MarsState, type Tile } from "../model";
import { t } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { Switch } from "./Switch";

const corporateEra = storedSignal("mars.corporate_era", true);
const ratingGoal = storedSignal("mars.rating_goal", false);
const NEUTRAL_TILES = ["city", "city", "greenery", "greenery"] as const;

/** Prefills the form from the state, since another phone may have set the table up. */
export function prefillRematch(state: MarsState) {
  lastBoard.value = state.board;
  if (!isSolo(state)) corporateEra.value = state.corporate_era;
  else ratingGoal.value = state.solo_goal === "rating";
  for (const { choice, isEnabled } of expansions) if (choice) choice.on.value = isEnabled(state);
  for (const expansion of expansionsIn(state)) expansion.prefillRematch?.(state);
  return {};
}

/** A counters table does not ask for tiles, events or milestones. */
export function Setup({ players, onChange, forCounters }: SetupProps & { forCounters?: boolean }) {
  const board = lastBoard.value;
  const [spaces, setSpaces] = useFormState<string[]>(`neutral_tiles.${board}`, []);
  const neutral = spaces.map((space, index) => ({ space, tile: NEUTRAL_TILES[index] ?? "city" }));
  const next = NEUTRAL_TILES[spaces.length];
  const [reported, setReported] = useState<Record<string, Options | string>>({});
  const chosen = expansionsIn(null).filter(
    (expansion) => !forCounters || expansion.hasCountersSetup,
  );
  const switches = expansions.map(({ id, choice }) => (choice ? { [id]: choice.on.value } : {}));
  const parts = [...switches, ...chosen.map(({ id, Setup }) => (Setup ? reported[id] : {}))];

  useEffect(() => {
    const missing = parts.filter((part) => typeof part === "string");
    if (players === 1 && !forCounters && next) missing.push(t("neutral_missing"));
    if (missing.length > 0 || !parts.every(Boolean)) return onChange(missing.join(" "));
    const common = Object.assign({ board, from_corporations: true }, ...parts);
    const solo_goal = ratingGoal.value ? "rating" : "terraforming";
    if (players > 1) onChange({ ...common, corporate_era: corporateEra.value });
    else if (forCounters) onChange({ ...common, solo_goal });
    else onChange({ ...common, solo_goal, neutral_tiles: neutral });
  }, [players, spaces, board, corporateEra.value, ratingGoal.value, JSON.stringify(parts)]);

  const tiles: Record<string, Tile> = {};
  for (const { space, tile } of neutral) tiles[space] = { kind: tile, owner: "neutral" };
  const pick = (space: string) => {
    if (spaces.includes(space)) setSpaces(spaces.slice(0, spaces.indexOf(space)));
    else if (next) setSpaces([...spaces, space]);
  };
  return (
    <>
      <BoardChoice />
      {players > 1 && <Switch label={t("corporate_era")} on={corporateEra} />}
      {expansions.map((expansion) => (
        <Fragment key={expansion.id}>
          {expansion.choice && <Switch label={expansion.choice.label()} on={expansion.choice.on} />}
          {expansion.Setup && chosen.includes(expansion) && (
            <div class="stack">
              <expansion.Setup
                players={players}
                onChange={(options) => setReported((all) => ({ ...all, [expansion.id]: options }))}
              />
            </div>
          )}
        </Fragment>
      ))}
      {players === 1 && <Switch label={t("rating_goal")} on={ratingGoal} />}
      {players === 1 && !forCounters && (
        <>
          <p role="status">{t(next ? `neutral_${next}` : "neutral_done")}</p>
          <HexMap state={{ board, tiles, claims: {} }} onPick={pick} />
        </>
      )}
    </>
  );
}
