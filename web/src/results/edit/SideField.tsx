import type { GameId } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { choiceSetting, type SelectOptions, SettingField } from "../../ui/forms/Setting";
import { language } from "../../words";
import { sideLabel } from "../model/labels";
import type { Side } from "../model/result";
import { t } from "../words";

interface Props {
  game: GameId;
  name: string;
  sides: SelectOptions;
  value?: Side | null;
  onChange: (side: Side | null) => void;
}

/** What one player played as. */
export function SideField({ game, name, sides, value, onChange }: Props) {
  const all = new Map(value ? [...sides, [value.id, sideLabel(value, sides)]] : sides);
  const options = [...all].sort(([, a], [, b]) => a.localeCompare(b, language.value));
  const side = MANIFESTS[game].side?.label();
  if (!side) return null;
  const label = t("side_of", { name, side });
  const blank = t("not_named", { side });
  return (
    <SettingField
      setting={choiceSetting("side", label, options, { optional: true, blank })}
      value={value?.id}
      onChange={(id) => onChange(id ? { id: `${id}`, name: all.get(`${id}`) } : null)}
    />
  );
}
