import { useState } from "preact/hooks";
import { Button, Row } from "../../ui/controls";
import { type Setting, SettingField } from "../../ui/forms/Setting";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { valueAt } from "../model/changes";
import { PlayerColour } from "../people/PlayerColour";
import { describeValue, playerSettings, tableSettings } from "../session/adjustments";
import { useTable } from "../session/context";
import { NumberPad } from "./NumberPad";

/** Edits any tracked value. It stays open, since players often correct several. */
export function AdjustSheet({ onClose }: { onClose: () => void }) {
  const { session, writer } = useTable();
  const [player, setPlayer] = useState<string | null>(session.player.value);
  const [editing, setEditing] = useState<Setting | null>(null);
  const { Pieces } = session.ui;
  const settings = player ? playerSettings(session, player) : tableSettings(session);
  const set = (key: string, value: unknown) =>
    writer.adjust([value === undefined ? { op: "remove", key } : { op: "set", key, value }]);

  return (
    <Sheet tall title={t("adjust")} onClose={onClose}>
      <div class="segments">
        {[null, ...session.players].map((seat) => (
          <Button key={seat} aria-pressed={seat === player} onClick={() => setPlayer(seat)}>
            {seat && <Marker player={seat} />}
            {seat ? session.nameOf(seat) : t("the_table")}
          </Button>
        ))}
      </div>
      {Pieces && !session.isCountersOnly && <Pieces player={player} />}
      <div class="pairs fields">
        {settings.map((setting) => {
          const value = valueAt(session.state, setting.key);
          return setting.kind === "number" ? (
            <Row
              key={setting.key}
              end={<b>{describeValue(setting, value)}</b>}
              onClick={() => setEditing(setting)}
            >
              {setting.label}
            </Row>
          ) : (
            <SettingField
              key={setting.key}
              setting={setting}
              value={value}
              onChange={(to) => set(setting.key, to)}
            />
          );
        })}
      </div>
      {player && <PlayerColour player={player} />}
      {editing && <NumberPad settings={[editing]} onClose={() => setEditing(null)} />}
    </Sheet>
  );
}
