import { useState } from "preact/hooks";
import type { State } from "../../api/types";
import { Button, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { hasTerm, t, term } from "../../words";
import type { GameUi } from "../model/gameUi";
import { describeValue } from "../session/adjustments";
import { type Box, type Difference, diffBoxes, editTime, lastEdit, mergeBoxes } from "./boxEdits";

export interface BoxChange extends Difference {
  label: string;
  /** The change replaces one of our values, or restores one that we removed. */
  overwrites: boolean;
  /** How much newer their edit is than ours, in milliseconds. */
  newerBy: number;
}

/** "3 → 4" for each figure of a card that differs. */
function formatFigures({ ours, theirs }: Difference): string {
  return diffBoxes({ value: ours }, { value: theirs }, () => false)
    .filter((each) => typeof each.ours === "number" && typeof each.theirs === "number")
    .map((each) => `${each.ours} → ${each.theirs}`)
    .join(", ");
}

/** The changes that their box would make to ours. `anyState` is only for their labels. */
export function boxChanges(ui: GameUi, anyState: State, ours: Box, theirs: Box): BoxChange[] {
  const both = mergeBoxes({ ...ours, edited: {} }, { ...theirs, edited: {} });
  const state = { ...anyState, box: both } as State;
  const settings = ui.tableSettings([], state);
  const settingAt = (key: string) => settings.find((each) => each.key === `box.${key}`);
  const formatValue = (key: string, value: unknown) => {
    const [group, card] = key.split(".");
    if (group !== "cards" || !card) return ui.boxValueLabel?.(`box.${key}`, value);
    const name = hasTerm("card", card) ? undefined : (value as { name?: string } | null)?.name;
    return term("placed", "box.cards.$card", { value: name ?? ui.sourceName(card, state) });
  };
  const nameOf = (difference: Difference) =>
    settingAt(difference.key)?.label ??
    formatValue(difference.key, difference.ours ?? difference.theirs);
  const formatResult = (difference: Difference) => {
    if (difference.theirs == null) return t("box_removed");
    if (difference.ours == null) return t("box_put_back");
    const setting = settingAt(difference.key);
    if (setting)
      return [difference.ours, difference.theirs]
        .map((each) => describeValue(setting, each))
        .join(" → ");
    const after = formatValue(difference.key, difference.theirs);
    return after === nameOf(difference)
      ? formatFigures(difference) || t("box_changed")
      : `→ ${after}`;
  };
  const isWhole = (difference: Difference) =>
    difference.key.includes(".") && Boolean(nameOf(difference));
  return diffBoxes(ours, theirs, isWhole)
    .filter((difference) => difference.theirs != null || editTime(theirs, difference.key) > 0)
    .map((difference) => ({
      ...difference,
      label: `${nameOf(difference) ?? t("a_printed_value")} (${formatResult(difference)})`,
      overwrites: difference.ours != null || editTime(ours, difference.key) > 0,
      newerBy: lastEdit(theirs, difference.key) - lastEdit(ours, difference.key),
    }));
}

interface Props {
  title: string;
  note: string;
  changes: BoxChange[];
  onAccept: (accepted: BoxChange[]) => void;
  onClose: () => void;
}

/** Asks which values to replace. Those that are known to be older start unticked. */
export function BoxChangesSheet({ title, note, changes, onAccept, onClose }: Props) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTicked = ({ key, newerBy }: BoxChange) => ticks[key] ?? newerBy >= 0;
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{note}</p>
      {changes.map((change) => (
        <Toggle
          key={change.key}
          label={change.newerBy < 0 ? t("box_older", { what: change.label }) : change.label}
          on={isTicked(change)}
          onChange={(on) => setTicks({ ...ticks, [change.key]: on })}
        />
      ))}
      <Button primary class="pinned" onClick={() => onAccept(changes.filter(isTicked))}>
        {t("use_ticked_values")}
      </Button>
    </Sheet>
  );
}
