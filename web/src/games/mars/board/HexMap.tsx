import { MarkerShape } from "../../../ui/players/Marker";
import { useIsDrawn } from "../../../ui/useIsDrawn";
import { hasTerm, term } from "../../../words";
import { signed } from "../../../words/fill";
import { type Expansion, expansions, expansionsIn, expansionsOut } from "../expansion";
import { PATHS } from "../icons";
import {
  boardOf,
  cardName,
  type MarsState,
  printed,
  type Space,
  type Tile,
  tileName,
} from "../model";
import { t } from "../words";

type Surface = Pick<MarsState, "board" | "tiles" | "claims">;

interface Props {
  state: Surface;
  /** The spaces to highlight. The others are dimmed. */
  highlighted?: Set<string>;
  selected?: string | null;
  onPick?: (space: string) => void;
}

const WIDTH = 40;
const ROW = 34.64;
const HEX = "M0-22.2l19.2 11.1v22.2L0 22.2l-19.2-11.1v-22.2z";
const OFF_MAP: NonNullable<Expansion["offMap"]> = {
  phobos_space_haven: { at: [-156, -4 * ROW], label: () => t("phobos_space_haven") },
  ganymede_colony: { at: [-156, 4 * ROW], label: () => t("ganymede_colony") },
};

function offMapSpace(id: string) {
  return OFF_MAP[id] ?? expansions.find((expansion) => expansion.offMap?.[id])?.offMap?.[id];
}

function spacesOf(state: Surface): Space[] {
  const absent = expansionsOut("players" in state ? (state as MarsState) : null);
  const isBonusInPlay = (bonus: string) =>
    bonus in printed.space_bonuses && !absent.some(({ id }) => id === printed.space_bonuses[bonus]);
  return boardOf(state)
    .spaces.filter(({ id }) => !absent.some((expansion) => expansion.offMap?.[id]))
    .map((space) =>
      Object.keys(space.bonuses).every(isBonusInPlay) ? space : { ...space, bonuses: {}, cost: 0 },
    );
}

function markersOn(surface: Surface, space: string): string[] {
  const state = surface as MarsState;
  return "players" in state
    ? expansionsIn(state).flatMap((expansion) => expansion.markersOn?.(state, space) ?? [])
    : [];
}

/** Rows A to I are centred on each other, and the middle one has nine spaces. */
function centre(id: string): [number, number] {
  const row = id.charCodeAt(0) - "E".charCodeAt(0);
  return offMapSpace(id)?.at ?? [(Number(id[1]) - 5 + Math.abs(row) / 2) * WIDTH, row * ROW];
}

function bonusName(bonus: string): string {
  if (hasTerm("bonus", bonus)) return term("bonus", bonus);
  return bonus === "cards" ? t("cards") : term(bonus === "ocean" ? "tile" : "resource", bonus);
}

export function describeSpace(state: Surface, id: string): string {
  const space = spacesOf(state).find((other) => other.id === id);
  return space ? formatSpace(state, space) : cardName(id);
}

function formatSpace(state: Surface, space: Space): string {
  const { id } = space;
  const tile = state.tiles[id];
  const bonuses = Object.entries(space.bonuses).map(([bonus, amount]) =>
    t("amount_of", { amount, what: bonusName(bonus) }),
  );
  if (space.cost) bonuses.push(`${signed(-space.cost)} M€`);
  const markers = markersOn(state, id).map(tileName);
  return [cardName(id), ...(tile ? [tileName(tile.kind)] : bonuses), ...markers].join(" · ");
}

export function HexMap({ state, highlighted, selected, onPick }: Props) {
  // In a question, hide the row below Mars unless one of its spaces is a legal answer.
  const spaces = spacesOf(state).filter(
    ({ id }) => !highlighted || highlighted.has(id) || centre(id)[1] <= 4 * ROW,
  );
  const height = 189 + Math.max(...spaces.map(({ id }) => Math.round(centre(id)[1])));
  // Opening a sheet and drawing every space at once would stall a slow phone.
  const isDrawn = useIsDrawn();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset.
    <svg
      class="map"
      viewBox={`-183 -164 366 ${height}`}
      role="group"
      aria-label={t("map")}
      aria-busy={!isDrawn}
    >
      {(isDrawn ? spaces : []).map((space) => {
        const tile = state.tiles[space.id];
        const marker = tile?.owner ?? state.claims[space.id];
        const classes = [
          tile ? `tile ${iconOf(tile)}` : space.on_mars ? `${space.area}-area` : "off-map",
          highlighted && (highlighted.has(space.id) ? "lit" : "unlit"),
          selected === space.id && "selected",
        ];
        const pick = () => onPick?.(space.id);
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing has no button.
          <g
            key={space.id}
            class={["hex", ...classes].filter(Boolean).join(" ")}
            transform={`translate(${centre(space.id)})`}
            data-space={space.id}
            role="button"
            tabindex={0}
            aria-label={formatSpace(state, space)}
            aria-pressed={selected === space.id}
            onClick={pick}
            onKeyDown={(event) => ["Enter", " "].includes(event.key) && pick()}
          >
            <path class="ground" d={HEX} />
            {tile ? <TileFace tile={tile} /> : <EmptySpace space={space} />}
            {marker && <MarkerShape player={marker} transform="translate(0 13) scale(.56)" />}
            <Label space={space} />
            {markersOn(state, space.id).map((id) => (
              <g
                key={id}
                class="hex-marker"
                transform={tile ? "translate(11 5)" : "translate(0 9)"}
              >
                <circle r={9} />
                <path d={PATHS[id]} transform="translate(-6.6 -7) scale(.55)" />
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** The name of a space off Mars is too long to fit inside its hex. */
function Label({ space }: { space: Space }) {
  if (space.on_mars)
    return (
      <text class="label" y={-11}>
        {space.id}
      </text>
    );
  return (
    <text class="label beside" x={4} y={centre(space.id)[1] < 0 ? 32 : -26}>
      {offMapSpace(space.id)?.label()}
    </text>
  );
}

function iconOf(tile: Tile): string {
  return tile.kind in PATHS ? tile.kind : "special";
}

function TileFace({ tile }: { tile: Tile }) {
  const transform = tile.owner ? "translate(-8.5 -10) scale(.7)" : "translate(-11 -8) scale(.92)";
  return <path class="glyph" d={PATHS[iconOf(tile)]} transform={transform} />;
}

function EmptySpace({ space }: { space: Space }) {
  const bonuses = Object.entries(space.bonuses).flatMap(([bonus, count]) =>
    Array(count).fill(bonus),
  );
  const landmark = space.reserved ? "city" : space.volcanic && "volcano";
  return (
    <>
      {bonuses.map((bonus, index) => (
        <path
          key={index}
          class="glyph"
          d={PATHS[bonus]}
          transform={`translate(${(index - bonuses.length / 2) * (bonuses.length > 2 ? 11.5 : 13)} ${landmark || space.cost ? -9 : -4}) scale(.55)`}
        />
      ))}
      {space.cost > 0 && <text y={15}>{signed(-space.cost)}</text>}
      {landmark && (
        <path
          class="glyph landmark"
          d={PATHS[landmark]}
          transform={`translate(-7 ${space.on_mars ? 4 : -7}) scale(.6)`}
        />
      )}
    </>
  );
}
