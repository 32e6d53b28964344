import { useState } from "preact/hooks";
import { NumberPad } from "../../../table/corrections/NumberPad";
import { Marker } from "../../../ui/players/Marker";
import { TrackSign } from "../board/Status";
import { describeLevel, levelOf, tracksIn } from "../inPlay";
import { useMars } from "../model";
import { playerSettings, tableSettings } from "../settings";
import { t } from "../words";

/** The markers on the board, to hold against it between generations. Nothing waits on this. */
export function Stocktake() {
  const { session, state } = useMars();
  const [typing, setTyping] = useState<string | null>(null);
  const settings = [
    ...tableSettings([], state),
    ...session.players.flatMap((player) => playerSettings(player, state)),
  ];
  return (
    <details>
      <summary>{t("stocktake")}</summary>
      <fieldset class="stocktake">
        <legend>{t("stocktake_note")}</legend>
        {tracksIn(state).map((track) => (
          <button type="button" key={track.id} onClick={() => setTyping(track.id)}>
            <TrackSign id={track.id} />
            {describeLevel(track, levelOf(state, track))}
          </button>
        ))}
        {session.players.map((player) => (
          <button
            type="button"
            key={player}
            onClick={() => setTyping(`players.${player}.terraform_rating`)}
          >
            <Marker player={player} />
            <span class="visually-hidden">{session.nameOf(player)}</span>
            {t("rating", { rating: state.players[player]?.terraform_rating })}
          </button>
        ))}
      </fieldset>
      {typing && (
        <NumberPad
          settings={settings.filter(({ key }) => key === typing)}
          onClose={() => setTyping(null)}
        />
      )}
    </details>
  );
}
