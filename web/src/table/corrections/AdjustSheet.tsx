import { useState } from "preact/hooks";
import { Row } from "../../ui/controls";
import { type Setting, SettingField } from "../../ui/forms/Setting";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { valueAt } from "../model/changes";
import { Recolour } from "../people/Recolour";
import { describeValue, playerSettings, tableSettings } from "../session/adjustments";
import { useTable } from "../session/context";
import { NumberPad } from "./NumberPad";

/** Edits any tracked value. It stays open, since players often correct several. */
export function AdjustSheet({ onClose }: { onClose: () => void }) {
  const { session, drafts } = useTable();
  const [player, setPlayer] = useState<string | null>(session.player.value);
  const [typing, setTyping] = useState<Setting | null>(null);
  const { Pieces } = session.ui;
  const settings = player ? playerSettings(session, player) : tableSettings(session);
  const set = (key: string, value: unknown) =>
    drafts.adjust([value === undefined ? { op: "remove", key } : { op: "set", key, value }]);

  return (
    <Sheet tall title={t("adjust")} onClose={onClose}>
      <div class="segments">
        {[null, ...session.players].map((each) => (
          <button
            type="button"
            key={each}
            aria-pressed={each === player}
            onClick={() => setPlayer(each)}
          >
            {each && <Marker player={each} />}
            {each ? session.nameOf(each) : t("the_table")}
          </button>
        ))}
      </div>
      {Pieces && !session.keepsCounters && <Pieces player={player} />}
      <div class="pairs fields">
        {settings.map((setting) => {
          const value = valueAt(session.state, setting.key);
          return setting.kind === "number" ? (
            <Row
              key={setting.key}
              end={<b>{describeValue(setting, value)}</b>}
              onClick={() => setTyping(setting)}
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
      {player && <Recolour player={player} />}
      {typing && <NumberPad settings={[typing]} onClose={() => setTyping(null)} />}
    </Sheet>
  );
}
