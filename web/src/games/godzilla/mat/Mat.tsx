import { useState } from "preact/hooks";
import { NumberPad } from "../../../table/corrections/NumberPad";
import { Delta } from "../../../table/entries/Delta";
import { limitAt } from "../../../table/model/limits";
import { settingAt } from "../../../table/session/adjustments";
import { seatsFrom } from "../../../table/session/gameHelpers";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { GameIcon, IconValue } from "../icons";
import { cardName, type Player, playerOf, useGodzilla } from "../model";
import { t } from "../words";

const COUNTS = ["energy", "hand", "deck", "discards"] as const;

function Awakening({ player }: { player: Player }) {
  const { state } = useGodzilla();
  if (player.kaiju !== "king_ghidorah") return null;
  return (
    <IconValue
      of="awakening"
      label={t("awakening")}
      count={state.awakening}
      value={`${state.awakening ?? "?"}/${limitAt("state.awakening").most}`}
    />
  );
}

/** A player's own counts. Tapping one corrects it. */
export function Mat({ player }: { player: string }) {
  const { session, state } = useGodzilla();
  const [typing, setTyping] = useState<string | null>(null);
  const me = playerOf(state, player);
  const setting = typing && settingAt(session, `players.${player}.${typing}`);
  return (
    <section class={`panel clash-mat ${player}`} aria-label={term("kaiju", me.kaiju)}>
      <p>
        <strong>{term("kaiju", me.kaiju)}</strong>
        <Awakening player={me} />
        {state.king === player && <IconValue of="king" label={term("part", "king")} />}
        <IconValue of="trophy" label={t("trophies")} count={me.trophies.length} />
      </p>
      {COUNTS.map((count) => (
        <Button key={count} data-count={count} onClick={() => setTyping(count)}>
          <small>{t(count)}</small>
          <span>
            <GameIcon of={count} />
            <b>
              {me[count]}
              <Delta of={me[count]} />
            </b>
          </span>
        </Button>
      ))}
      {setting && <NumberPad settings={[setting]} onClose={() => setTyping(null)} />}
    </section>
  );
}

export function Holdings({ player, named = true }: { player: string; named?: boolean }) {
  const { state } = useGodzilla();
  const own = playerOf(state, player);
  return (
    <div class="clash-holdings">
      {named && <small>{term("kaiju", own.kaiju)}</small>}
      <p>
        {COUNTS.map((count) => (
          <IconValue key={count} of={count} label={t(count)} count={own[count]} />
        ))}
        <IconValue of="trophy" label={t("trophies")} count={own.trophies.length} />
        <Awakening player={own} />
      </p>
      {own.enhancements.length > 0 && (
        <small>
          <IconValue of="enhancement" label={t("enhancements")} />
          {own.enhancements.map((card) => cardName(card, state)).join(", ")}
        </small>
      )}
    </div>
  );
}

export function Opponents({ player }: { player: string }) {
  const { session, state } = useGodzilla();
  const [, ...opponents] = seatsFrom(state, player);
  return (
    <ul class="panel clash-opponents" aria-label={t("rivals")}>
      {opponents.map((seat) => (
        <li key={seat}>
          <b>
            <Marker player={seat} /> {session.nameOf(seat)}
          </b>{" "}
          <small>{term("kaiju", playerOf(state, seat).kaiju)}</small>
          <Holdings player={seat} named={false} />
        </li>
      ))}
    </ul>
  );
}
