import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, range } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { GameIcon } from "../icons";
import { printed, type Tile } from "../model";
import { t } from "../words";

const MIN_TAP_PX = 48;

export function describeTile(tile: Tile): string {
  if (!tile.continent) {
    const name = capitalised(term("tile", tile.kind));
    return tile.points == null ? name : t("letter_paid", { points: tile.points });
  }
  const continent = term("continent", tile.continent);
  return t(tile.favourite ? "favourite_from" : "insect_from", { continent });
}

/** The coordinates along one axis, plus one at each end if the collection can still grow. */
function axisRange(cells: string[], axis: 0 | 1, maxSize: number, marked?: string): number[] {
  const coordinate = (cell: string) => Number(cell.split(",")[axis]);
  const places = cells.length ? cells.map(coordinate) : [0];
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const margin = cells.length && most - least + 1 < maxSize ? 1 : 0;
  const extra = marked ? coordinate(marked) : least;
  return range(Math.min(least - margin, extra), Math.max(most + margin, extra));
}

interface Props {
  label: string;
  /** The grid is sized to fit these. */
  cells: string[];
  /** Adds no empty cells around them. */
  tight?: boolean;
  tiles: Record<string, Tile>;
  highlighted?: string[];
  /** The cell to outline. */
  marked?: string;
  /** What tapping a cell does, if anything. */
  tap?: (cell: string, tile: Tile | undefined) => (() => void) | undefined;
}

/** On a narrow phone the cells can be too small to tap reliably, so a tap needs confirming. */
export function Grid({ label, cells, tight, tiles, highlighted = [], marked, tap }: Props) {
  const columns = axisRange(cells, 0, tight ? 0 : printed.width, marked);
  const rows = axisRange(cells, 1, tight ? 0 : printed.height, marked);
  const [picked, setPicked] = useState<{ cell: string; name: string }>();
  const confirm = picked && tap?.(picked.cell, tiles[picked.cell]);
  const confirmButton = useRef<HTMLButtonElement>(null);
  // Clear the selection when a tile is placed or taken.
  useLayoutEffect(() => setPicked(undefined), [cells.join(" "), highlighted.join(" ")]);
  useLayoutEffect(() => {
    confirmButton.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  const draw = (x: number, y: number) => {
    const cell = `${x},${y}`;
    const tile = tiles[cell];
    const where = { column: columns.indexOf(x) + 1, row: rows.indexOf(y) + 1 };
    const what = tile
      ? describeTile(tile)
      : t(highlighted.includes(cell) ? "open_cell" : "empty_cell");
    const classes = tile
      ? `${tile.kind} ${tile.continent ?? ""} ${tile.points == null ? "" : "scored"}`
      : highlighted.includes(cell) && "highlighted";
    const isCurrent = cell === (picked?.cell ?? marked) || undefined;
    const attributes = {
      class: classes || undefined,
      "data-cell": cell,
      "aria-current": isCurrent,
    };
    const name = t("cell_name", { what, ...where });
    const onTap = tap?.(cell, tile);
    const content = (tile || onTap) && (
      <>
        <span class="visually-hidden">{name}</span>
        {tile ? drawTile(tile) : classes && <Icon name="plus" />}
      </>
    );
    return onTap ? (
      <Button
        key={cell}
        {...attributes}
        onClick={({ currentTarget }) =>
          currentTarget.offsetWidth < MIN_TAP_PX ? setPicked({ cell, name }) : onTap()
        }
      >
        {content}
      </Button>
    ) : (
      <span key={cell} {...attributes}>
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
        <Button
          primary
          ref={confirmButton}
          onClick={() => {
            setPicked(undefined);
            confirm();
          }}
        >
          {t("confirm_cell", { cell: picked.name })}
        </Button>
      )}
    </>
  );
}

function drawTile(tile: Tile): ComponentChildren {
  const caption = tile.continent
    ? `${tile.favourite ? "★" : ""}${t(`short_${tile.continent}`)}`
    : tile.points != null && t("vp", { points: tile.points });
  return (
    <>
      <GameIcon of={tile.kind} />
      {caption && <i aria-hidden="true">{caption}</i>}
    </>
  );
}
