import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { range } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { InsectaIcon } from "../icons";
import { printed, type Tile } from "../model";
import { t } from "../words";

const THUMB_PX = 48;

export function describeTile(tile: Tile): string {
  if (!tile.continent) {
    const name = capitalised(term("tile", tile.kind));
    return tile.points == null ? name : t("letter_paid", { points: tile.points });
  }
  const continent = term("continent", tile.continent);
  return t(tile.favourite ? "favourite_from" : "insect_from", { continent });
}

/** The cells along one axis: those given, and one more at each end while there is room for it. */
function lane(cells: string[], axis: 0 | 1, frame: number, marked?: string): number[] {
  const along = (cell: string) => Number(cell.split(",")[axis]);
  const places = cells.length ? cells.map(along) : [0];
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const margin = cells.length && most - least + 1 < frame ? 1 : 0;
  const also = marked ? along(marked) : least;
  return range(Math.min(least - margin, also), Math.max(most + margin, also));
}

interface Props {
  label: string;
  /** The grid is drawn round these. */
  cells: string[];
  /** Leaves no room round them. */
  tight?: boolean;
  tiles: Record<string, Tile>;
  lit?: string[];
  /** The tile that the grid is about. */
  marked?: string;
  /** What tapping a cell does, if anything. */
  tap?: (cell: string, tile: Tile | undefined) => (() => void) | undefined;
}

/** Seven cells across do not fit a thumb on a narrow phone. There a tap is confirmed. */
export function Grid({ label, cells, tight, tiles, lit = [], marked, tap }: Props) {
  const columns = lane(cells, 0, tight ? 0 : printed.width, marked);
  const rows = lane(cells, 1, tight ? 0 : printed.height, marked);
  const [picked, setPicked] = useState<{ cell: string; name: string }>();
  const confirm = picked && tap?.(picked.cell, tiles[picked.cell]);
  const confirmButton = useRef<HTMLButtonElement>(null);
  // A pick lapses when another tile is placed, or taken in hand.
  useLayoutEffect(() => setPicked(undefined), [cells.join(" "), lit.join(" ")]);
  useLayoutEffect(() => {
    confirmButton.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  const draw = (x: number, y: number) => {
    const cell = `${x},${y}`;
    const tile = tiles[cell];
    const where = { column: columns.indexOf(x) + 1, row: rows.indexOf(y) + 1 };
    const what = tile ? describeTile(tile) : t(lit.includes(cell) ? "open_cell" : "empty_cell");
    const looks = tile
      ? `${tile.kind} ${tile.continent ?? ""} ${tile.points == null ? "" : "scored"}`
      : lit.includes(cell) && "lit";
    const isCurrent = cell === (picked?.cell ?? marked) || undefined;
    const shared = { class: looks || undefined, "data-cell": cell, "aria-current": isCurrent };
    const name = t("cell_name", { what, ...where });
    const act = tap?.(cell, tile);
    const content = (tile || act) && (
      <>
        <span class="visually-hidden">{name}</span>
        {tile ? faceOf(tile) : looks && <Icon name="plus" />}
      </>
    );
    return act ? (
      <button
        type="button"
        key={cell}
        {...shared}
        onClick={({ currentTarget }) =>
          currentTarget.offsetWidth < THUMB_PX ? setPicked({ cell, name }) : act()
        }
      >
        {content}
      </button>
    ) : (
      <span key={cell} {...shared}>
        {content}
      </span>
    );
  };
  return (
    <>
      <fieldset class="insecta-grid" aria-label={label} style={{ "--columns": columns.length }}>
        {rows.flatMap((y) => columns.map((x) => draw(x, y)))}
      </fieldset>
      {confirm && (
        <button
          type="button"
          class="primary"
          ref={confirmButton}
          onClick={() => {
            setPicked(undefined);
            confirm();
          }}
        >
          {t("confirm_cell", { cell: picked.name })}
        </button>
      )}
    </>
  );
}

function faceOf(tile: Tile): ComponentChildren {
  const caption = tile.continent
    ? `${tile.favourite ? "★" : ""}${t(`short_${tile.continent}`)}`
    : tile.points != null && t("vp", { points: tile.points });
  return (
    <>
      <InsectaIcon of={tile.kind} />
      {caption && <i aria-hidden="true">{caption}</i>}
    </>
  );
}
