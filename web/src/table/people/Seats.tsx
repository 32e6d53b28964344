import { useState } from "preact/hooks";
import { EVERYONE, saveTable } from "../../storage";
import { Button, Row } from "../../ui/controls";
import { FittedText } from "../../ui/FittedText";
import { Icon } from "../../ui/Icon";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { Delta } from "../entries/Delta";
import { standing } from "../session/captions";
import { useTable } from "../session/context";
import { OverviewSheet } from "./OverviewSheet";

/**
 * Everyone at the table. Tapping a player shows their mat, and enters moves for them. On a player's
 * own phone, tapping an opponent first shows the game's overview, if it has one.
 */
export function PlayerStrip({ onPick }: { onPick: () => void }) {
  const { session } = useTable();
  const waiting = session.waitingOn;
  const [opponent, setOpponent] = useState<string | null>(null);
  const pick = (player: string) => {
    const isOwn = player === session.seat.value;
    const hasOverview = session.ui.Overview && !session.isCountersOnly && !session.past.value;
    if (hasOverview && !isOwn && !session.followsTurn) return setOpponent(player);
    session.viewedPlayer.value = isOwn ? null : player;
    onPick();
  };
  return (
    <>
      <fieldset class="players" aria-label={t("players")}>
        {session.players.map((player) => (
          <Button
            key={player}
            class={`${player} ${waiting.includes(player) ? "waited-on" : ""}`}
            aria-pressed={player === session.player.value}
            onClick={() => pick(player)}
          >
            <b>
              <FittedText text={session.nameOf(player)} />
            </b>
            <small>
              <Marker player={player} />
              {standing(session, player).text}
              <Delta of={standing(session, player).figure} />
            </small>
            {waiting.includes(player) && <span class="visually-hidden">{t("to_play")}</span>}
          </Button>
        ))}
      </fieldset>
      {opponent && (
        <OverviewSheet player={opponent} onSwitch={onPick} onClose={() => setOpponent(null)} />
      )}
    </>
  );
}

export function SeatPicker({ onPick }: { onPick?: () => void }) {
  const { session } = useTable();
  const row = (seat: string) => ({
    end: session.seat.value === seat && <Icon name="check" />,
    onClick: () => {
      saveTable(session.id, { seat });
      session.viewedPlayer.value = null;
      onPick?.();
    },
  });
  return (
    <>
      <h2>{t("whose_phone")}</h2>
      {session.players.map((player) => (
        <Row key={player} lead={<Marker player={player} />} {...row(player)}>
          {session.nameOf(player)}
        </Row>
      ))}
      <Row lead={<Icon name="redo" />} note={t("everyone_note")} {...row(EVERYONE)}>
        {t("everyone")}
      </Row>
    </>
  );
}
