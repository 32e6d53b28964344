import { useState } from "preact/hooks";
import type { State } from "../../api/types";
import { Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { hasTerm, t, term } from "../../words";
import type { GameUi } from "../model/gameUi";
import { describeValue } from "../session/adjustments";
import { type Box, type Difference, dateOf, differences, lastEdit, merged } from "./datedBox";

export interface BoxChange extends Difference {
  label: string;
  /** The change replaces one of our values, or restores one that we removed. */
  overwrites: boolean;
  /** How much newer their edit is than ours, in milliseconds. */
  lead: number;
}

/** "3 → 4" for each figure of a card that differs. */
function figures({ ours, theirs }: Difference): string {
  return differences({ value: ours }, { value: theirs }, () => false)
    .filter((each) => typeof each.ours === "number" && typeof each.theirs === "number")
    .map((each) => `${each.ours} → ${each.theirs}`)
    .join(", ");
}

/** The changes that their box would make to ours. `anyState` is only for their labels. */
export function boxChanges(ui: GameUi, anyState: State, ours: Box, theirs: Box): BoxChange[] {
  const both = merged({ ...ours, edited: {} }, { ...theirs, edited: {} });
  const state = { ...anyState, box: both } as State;
  const settings = ui.tableSettings([], state);
  const settingAt = (key: string) => settings.find((each) => each.key === `box.${key}`);
  const worded = (key: string, value: unknown) => {
    const [group, card] = key.split(".");
    if (group !== "cards" || !card) return ui.boxValueLabel?.(`box.${key}`, value);
    const name = hasTerm("card", card) ? undefined : (value as { name?: string } | null)?.name;
    return term("placed", "box.cards.$card", { value: name ?? ui.sourceName(card, state) });
  };
  const nameOf = (found: Difference) =>
    settingAt(found.key)?.label ?? worded(found.key, found.ours ?? found.theirs);
  const outcome = (found: Difference) => {
    if (found.theirs == null) return t("box_removed");
    if (found.ours == null) return t("box_put_back");
    const setting = settingAt(found.key);
    if (setting)
      return [found.ours, found.theirs].map((each) => describeValue(setting, each)).join(" → ");
    const after = worded(found.key, found.theirs);
    return after === nameOf(found) ? figures(found) || t("box_changed") : `→ ${after}`;
  };
  const isWhole = (found: Difference) => found.key.includes(".") && Boolean(nameOf(found));
  return differences(ours, theirs, isWhole)
    .filter((found) => found.theirs != null || dateOf(theirs, found.key) > 0)
    .map((found) => ({
      ...found,
      label: `${nameOf(found) ?? t("a_printed_value")} (${outcome(found)})`,
      overwrites: found.ours != null || dateOf(ours, found.key) > 0,
      lead: lastEdit(theirs, found.key) - lastEdit(ours, found.key),
    }));
}

interface Props {
  title: string;
  note: string;
  changes: BoxChange[];
  onTake: (taken: BoxChange[]) => void;
  onClose: () => void;
}

/** Asks which values to replace. Those that are known to be older start unticked. */
export function BoxChanges({ title, note, changes, onTake, onClose }: Props) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTaken = ({ key, lead }: BoxChange) => ticks[key] ?? lead >= 0;
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{note}</p>
      {changes.map((change) => (
        <Toggle
          key={change.key}
          label={change.lead < 0 ? t("box_older", { what: change.label }) : change.label}
          on={isTaken(change)}
          onChange={(on) => setTicks({ ...ticks, [change.key]: on })}
        />
      ))}
      <button type="button" class="primary pinned" onClick={() => onTake(changes.filter(isTaken))}>
        {t("use_ticked_values")}
      </button>
    </Sheet>
  );
}
