import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { remembered } from "../../../storage";
import type { SetupProps } from "../../../table/model/gameUi";
import { Toggle } from "../../../ui/fields";
import { useTyped } from "../../../ui/useTyped";
import { HexMap } from "../board/HexMap";
import type { Tile } from "../model";
import { m } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";

const corporateEra = remembered("mars.corporate_era", true);
const prelude = remembered("mars.prelude", false);
const ratingGoal = remembered("mars.rating_goal", false);
const NEUTRAL_TILES = ["city", "city", "greenery", "greenery"] as const;

function Switch({ label, on }: { label: string; on: Signal<boolean> }) {
  const turn = (value: boolean) => {
    on.value = value;
  };
  return <Toggle label={label} on={on.value} onChange={turn} />;
}

export function Setup({ players, onChange }: SetupProps) {
  const board = lastBoard.value;
  const [spaces, setSpaces] = useTyped<string[]>(`neutral_tiles.${board}`, []);
  const neutral = spaces.map((space, at) => ({ space, tile: NEUTRAL_TILES[at] ?? "city" }));
  const next = NEUTRAL_TILES[spaces.length];

  useEffect(() => {
    const always = { board, prelude: prelude.value, from_corporations: true };
    const solo_goal = ratingGoal.value ? "rating" : "terraforming";
    if (players > 1) onChange({ ...always, corporate_era: corporateEra.value });
    else onChange(next ? null : { ...always, solo_goal, neutral_tiles: neutral });
  }, [players, spaces, board, corporateEra.value, prelude.value, ratingGoal.value]);

  const tiles: Record<string, Tile> = {};
  for (const { space, tile } of neutral) tiles[space] = { kind: tile, owner: "neutral" };
  const pick = (space: string) => {
    if (spaces.includes(space)) setSpaces(spaces.slice(0, spaces.indexOf(space)));
    else if (next) setSpaces([...spaces, space]);
  };
  return (
    <>
      <BoardChoice />
      {players > 1 && <Switch label={m("corporate_era")} on={corporateEra} />}
      <Switch label={m("prelude")} on={prelude} />
      {players === 1 && (
        <>
          <Switch label={m("rating_goal")} on={ratingGoal} />
          <p role="status">{m(next ? `neutral_${next}` : "neutral_done")}</p>
          <HexMap state={{ board, tiles, claims: {} }} onPick={pick} />
        </>
      )}
    </>
  );
}
