import { Icon } from "../../../ui/Icon";
import { shapeOf } from "../../../ui/players/Marker";
import { Emblem } from "../../../ui/theme/Emblem";
import { CONFETTI, RINGS } from "./ornament";
import type { Outcome } from "./outcome";

/** A longer name is set smaller, to fit the narrowest phone. */
function sizeOf({ length }: string): string {
  return length > 20 ? "longest" : length > 9 ? "long" : "";
}

export function Winners({ outcome }: { outcome: Outcome }) {
  const { game, winners, verdict, grounds, marks } = outcome;
  const sole = winners.length === 1 ? winners[0] : undefined;
  const looks = sole ? `sole ${sole.player}` : winners.length ? "shared" : "nobody";
  return (
    <div class="stack">
      <div class={`winners ${looks}`}>
        <div class="crest">
          <svg viewBox="-160 -52 320 104" aria-hidden="true">
            {winners.length > 0 && <Festoon players={winners.map(({ player }) => player)} />}
          </svg>
          <Emblem game={game} size={96} />
        </div>
        <h2 class="outcome">
          {winners.map(({ player, name }, at) => [
            at > 0 && <span class="visually-hidden"> & </span>,
            <b key={player} class={`${player} ${sizeOf(name)}`}>
              {name}
            </b>,
          ])}
          <span class="verdict">{verdict}</span>
        </h2>
        {grounds.map((ground) => (
          <p key={ground}>{ground}</p>
        ))}
      </div>
      {marks.map((mark) => (
        <p key={mark} class="ending-mark">
          <Icon name="warning" />
          {mark}
        </p>
      ))}
    </div>
  );
}

function Festoon({ players }: { players: string[] }) {
  return (
    <>
      {RINGS.paths.map((path) => (
        <path key={path} d={path} opacity={RINGS.opacity} />
      ))}
      {CONFETTI.map(({ x, y, scale, turn, colour }, at) => (
        <path
          key={x}
          d={shapeOf(players[at % players.length] ?? "")}
          fill={colour}
          transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}
        />
      ))}
    </>
  );
}
