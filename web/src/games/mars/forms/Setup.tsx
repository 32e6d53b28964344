import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { storedSignal } from "../../../storage";
import type { SetupProps } from "../../../table/model/gameUi";
import { useFormState } from "../../../ui/forms/useFormState";
import { HexMap } from "../board/HexMap";
import { boxes, expansionsIn, type Options } from "../expansion";
import { isSolo, type MarsState, type Tile } from "../model";
import { t } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { Switch } from "./Switch";

const corporateEra = storedSignal("mars.corporate_era", true);
const ratingGoal = storedSignal("mars.rating_goal", false);
const NEUTRAL_TILES = ["city", "city", "greenery", "greenery"] as const;

/** The phone that asks for a rematch may not be the one that set the table up. */
export function setUpLike(state: MarsState) {
  lastBoard.value = state.board;
  if (!isSolo(state)) corporateEra.value = state.corporate_era;
  else ratingGoal.value = state.solo_goal === "rating";
  for (const box of boxes) if (box.choice) box.choice.on.value = box.isIn(state);
  for (const box of expansionsIn(state)) box.setUpLike?.(state);
  return {};
}

/** Counters need no tile, event or milestone to be named. */
export function Setup({ players, onChange, forCounters }: SetupProps & { forCounters?: boolean }) {
  const board = lastBoard.value;
  const [spaces, setSpaces] = useFormState<string[]>(`neutral_tiles.${board}`, []);
  const neutral = spaces.map((space, at) => ({ space, tile: NEUTRAL_TILES[at] ?? "city" }));
  const next = NEUTRAL_TILES[spaces.length];
  const [reported, setReported] = useState<Record<string, Options | null>>({});
  const chosen = expansionsIn(null).filter((box) => !forCounters || box.setsUpCounters);
  const switches = boxes.map(({ id, choice }) => (choice ? { [id]: choice.on.value } : {}));
  const parts = [...switches, ...chosen.map((box) => (box.Setup ? reported[box.id] : {}))];

  useEffect(() => {
    const always = Object.assign({ board, from_corporations: true }, ...parts);
    const solo_goal = ratingGoal.value ? "rating" : "terraforming";
    if (!parts.every(Boolean)) onChange(null);
    else if (players > 1) onChange({ ...always, corporate_era: corporateEra.value });
    else if (forCounters) onChange({ ...always, solo_goal });
    else onChange(next ? null : { ...always, solo_goal, neutral_tiles: neutral });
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
      {boxes.map((box) => (
        <Fragment key={box.id}>
          {box.choice && <Switch label={box.choice.label()} on={box.choice.on} />}
          {box.Setup && chosen.includes(box) && (
            <div class="stack">
              <box.Setup
                players={players}
                onChange={(options) => setReported((all) => ({ ...all, [box.id]: options }))}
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
