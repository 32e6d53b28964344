import { useState } from "preact/hooks";
import { NumberPad } from "../../../table/corrections/NumberPad";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { TrackIcon } from "../board/Status";
import { describeLevel, tracksIn } from "../inPlay";
import { useMars } from "../model";
import { playerSettings, tableSettings } from "../settings";
import { t } from "../words";

/** An optional comparison of the tracks and TR with the real board, between generations. */
export function BoardCheck() {
  const { session, state } = useMars();
  const [editing, setEditing] = useState<string | null>(null);
  const settings = [
    ...tableSettings([], state),
    ...session.players.flatMap((player) => playerSettings(player, state)),
  ];
  return (
    <details>
      <summary>{t("board_check")}</summary>
      <fieldset class="board-check">
        <legend>{t("board_check_note")}</legend>
        {tracksIn(state).map((track) => (
          <Button key={track.id} onClick={() => setEditing(track.id)}>
            <TrackIcon id={track.id} />
            {describeLevel(track)}
          </Button>
        ))}
        {session.players.map((player) => (
          <Button key={player} onClick={() => setEditing(`players.${player}.terraform_rating`)}>
            <Marker player={player} />
            <span class="visually-hidden">{session.nameOf(player)}</span>
            {t("rating", { rating: state.players[player]?.terraform_rating })}
          </Button>
        ))}
      </fieldset>
      {editing && (
        <NumberPad
          settings={settings.filter(({ key }) => key === editing)}
          onClose={() => setEditing(null)}
        />
      )}
    </details>
  );
}
