import { Marker } from "../../../ui/players/Marker";
import type { Goal } from "../../model/gameUi";
import { t } from "../../words";
import { type Fill, HATCH, TILE } from "./decorations";
import type { Outcome } from "./outcome";
import { captions, formatPoints, type Segment } from "./ranking";

/** The fraction of a bar that one digit takes on the narrowest phone. */
const DIGIT_WIDTH = 0.027;

const percent = (share: number) => `${100 * share}%`;

function fillStyle({ colour, hatching }: Fill) {
  const stroke = `stroke="${HATCH.colour}" opacity="${HATCH.opacity}" stroke-width="${HATCH.width}"`;
  const path = `<path d="${hatching}" fill="none" stroke-linecap="round" ${stroke}/>`;
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE}" height="${TILE}">${path}</svg>`;
  return { background: `${colour} url("data:image/svg+xml,${encodeURIComponent(tile)}")` };
}

/** Everyone, best first. A screen reader gets the parts from the table of figures, not the bars. */
export function Ranks({ outcome }: { outcome: Outcome }) {
  const { ranks, legend } = outcome;
  return (
    <div class="ranks">
      <ol>
        {ranks.map(({ player, name, place, total, segments, goals }) => (
          <li key={player} class={player}>
            <p class="rank">
              {ranks.length > 1 && (
                <span class={place === 1 ? "place first" : "place"}>
                  <span class="visually-hidden">{t("place")} </span>
                  {place}
                </span>
              )}
              <Marker player={player} />
              <span class="rank-name">{name}</span>
              {!goals && (
                <b>
                  {formatPoints(total)}
                  <span class="visually-hidden"> {t("points")}</span>
                </b>
              )}
            </p>
            {goals ? <Goals goals={goals} /> : <Bar segments={segments} outcome={outcome} />}
          </li>
        ))}
      </ol>
      <p class="parts-legend" aria-hidden="true">
        {legend.map(({ name, fill }) => (
          <span key={name}>
            <i style={fillStyle(fill)} />
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}

function Bar({ segments, outcome }: { segments: Segment[]; outcome: Outcome }) {
  return (
    <div class="parts" aria-hidden="true">
      {segments.map(({ part, from, size }) => (
        <i
          key={part}
          style={{ ...fillStyle(outcome.fillOf(part)), left: percent(from), width: percent(size) }}
        />
      ))}
      {outcome.zero > 0 && <span class="zero" style={{ left: percent(outcome.zero) }} />}
      {captions(segments, DIGIT_WIDTH).map(({ text, at }) => (
        <small key={at} style={{ left: percent(at) }}>
          {text}
        </small>
      ))}
    </div>
  );
}

function Goals({ goals }: { goals: Goal[] }) {
  return goals.map(({ name, has, needs }) => (
    <p key={name} class="goal">
      <small>{name}</small>
      <span class="goal-steps">
        {[...Array(needs).keys()].map((step) => (
          <i key={step} class={step < has ? "reached" : undefined} />
        ))}
      </span>
      <b>{`${has}/${needs}`}</b>
    </p>
  ));
}
