import { useEffect, useState } from "preact/hooks";
import { remembered } from "../../storage";
import { Toggle } from "../../ui/fields";
import type { SetupProps } from "../game";
import { HexMap } from "./HexMap";
import type { Tile } from "./model";
import { m } from "./words";

const corporateEra = remembered("mars.corporate_era", true);
const NEUTRAL_TILES = ["city", "city", "greenery", "greenery"] as const;

export function Setup({ players, onChange }: SetupProps) {
  const [spaces, setSpaces] = useState<string[]>([]);
  const neutral = spaces.map((space, at) => ({ space, tile: NEUTRAL_TILES[at] ?? "city" }));
  const next = NEUTRAL_TILES[spaces.length];

  useEffect(() => {
    if (players > 1) onChange({ corporate_era: corporateEra.value });
    else onChange(next ? null : { neutral_tiles: neutral });
  }, [players, spaces, corporateEra.value]);

  if (players > 1) {
    const choose = (on: boolean) => {
      corporateEra.value = on;
    };
    return <Toggle label={m("corporate_era")} on={corporateEra.value} onChange={choose} />;
  }

  const tiles: Record<string, Tile> = {};
  for (const { space, tile } of neutral) tiles[space] = { kind: tile, owner: "neutral" };
  const pick = (space: string) => {
    if (spaces.includes(space)) setSpaces(spaces.slice(0, spaces.indexOf(space)));
    else if (next) setSpaces([...spaces, space]);
  };
  return (
    <>
      <p role="status">{m(next ? `neutral_${next}` : "neutral_done")}</p>
      <HexMap state={{ board: "tharsis", tiles, claims: {} }} onPick={pick} />
    </>
  );
}
