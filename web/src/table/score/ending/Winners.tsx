import { Icon } from "../../../ui/Icon";
import { shapeOf } from "../../../ui/players/Marker";
import { Emblem } from "../../../ui/theme/Emblem";
import { CONFETTI, RINGS } from "./decorations";
import type { Outcome } from "./outcome";

/** A longer name is set smaller, to fit the narrowest phone. */
function sizeClass({ length }: string): string {
  return length > 20 ? "longest" : length > 9 ? "long" : "";
}

export function Winners({ outcome }: { outcome: Outcome }) {
  const { game, winners, verdict, reasons, warnings } = outcome;
  const sole = winners.length === 1 ? winners[0] : undefined;
  const classes = sole ? `sole ${sole.player}` : winners.length ? "shared" : "nobody";
  return (
    <div class="stack">
      <div class={`winners ${classes}`}>
        <div class="winner-emblem">
          <svg viewBox="-160 -52 320 104" aria-hidden="true">
            {winners.length > 0 && <Confetti players={winners.map(({ player }) => player)} />}
          </svg>
          <Emblem game={game} size={96} />
        </div>
        <h2 class="outcome">
          {winners.map(({ player, name }, index) => [
            index > 0 && <span class="visually-hidden"> & </span>,
            <b key={player} class={`${player} ${sizeClass(name)}`}>
              {name}
            </b>,
          ])}
          <span class="verdict">{verdict}</span>
        </h2>
        {reasons.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </div>
      {warnings.map((warning) => (
        <p key={warning} class="ending-warning">
          <Icon name="warning" />
          {warning}
        </p>
      ))}
    </div>
  );
}

function Confetti({ players }: { players: string[] }) {
  return (
    <>
      {RINGS.paths.map((path) => (
        <path key={path} d={path} opacity={RINGS.opacity} />
      ))}
      {CONFETTI.map(({ x, y, scale, angle, colour }, index) => (
        <path
          key={x}
          d={shapeOf(players[index % players.length] ?? "")}
          fill={colour}
          transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
        />
      ))}
    </>
  );
}
