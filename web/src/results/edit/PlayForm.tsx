import type { GameId } from "../../api/types";
import { toggled } from "../../lists";
import { SubmitButton, Toggle } from "../../ui/controls";
import { Form } from "../../ui/forms/Form";
import {
  numberSetting,
  optionsOf,
  Select,
  type SelectOptions,
  SettingField,
} from "../../ui/forms/Setting";
import { dayOf, moveToDay } from "../model/days";
import type { Labels } from "../model/labels";
import { type PlayDraft, withTrimmedNames } from "../model/playDraft";
import { DateField } from "../page/DateField";
import { t } from "../words";
import { PlayerFields } from "./PlayerFields";

const EARLIEST_DAY = "1970-01-01";

interface Props {
  game: GameId;
  labels: Labels;
  names: string[];
  draft: PlayDraft;
  onChange: (draft: PlayDraft) => void;
  onSave: (draft: PlayDraft) => Promise<void>;
}

/** An imported play may have a map or an expansion that the game does not list. */
function withUnlisted(options: SelectOptions, ids: string[]): SelectOptions {
  const unlisted = ids.filter((id) => !options.some(([other]) => other === id));
  return [...options, ...optionsOf(unlisted, String)];
}

/** Only the names are required. */
export function PlayForm({ game, labels, names, draft, onChange, onSave }: Props) {
  const { began, isDateUnknown, map, expansions = [], rounds, seconds, players } = draft;
  const change = (fields: Partial<PlayDraft>) => onChange({ ...draft, ...fields });
  const setDay = (day?: string) =>
    change(
      day ? { began: moveToDay(began, day), isDateUnknown: undefined } : { isDateUnknown: true },
    );
  const save = () =>
    onSave(withTrimmedNames(draft)).catch(() => {
      throw new Error(t("change_not_saved"));
    });
  const maps = withUnlisted(labels.maps, map ? [map] : []);
  const expansionOptions = withUnlisted(labels.expansions, expansions);

  return (
    <Form onSubmit={save}>
      <DateField
        label={t("date")}
        value={isDateUnknown ? undefined : dayOf(began)}
        min={EARLIEST_DAY}
        max={dayOf(Date.now())}
        onChange={setDay}
      />
      <PlayerFields
        {...{ game, names, players }}
        sides={labels.sides}
        onChange={(next) => change({ players: next })}
      />
      {/* The pinned button stays inside this box, so it cannot cover "Add a player". */}
      <div class="stack">
        {maps.length > 0 && (
          <Select
            optional
            label={t("label_map")}
            options={maps}
            value={map}
            onChange={(id) => change({ map: id })}
          />
        )}
        {expansionOptions.length > 0 && (
          <fieldset>
            <legend>{t("label_expansions")}</legend>
            {expansionOptions.map(([id, label]) => (
              <Toggle
                key={id}
                label={label}
                on={expansions.includes(id)}
                onChange={() => change({ expansions: toggled(expansions, id) })}
              />
            ))}
            <Toggle
              label={t("no_expansions")}
              on={draft.expansions?.length === 0}
              onChange={(on) => change({ expansions: on ? [] : undefined })}
            />
          </fieldset>
        )}
        <div class="pairs">
          <SettingField
            setting={numberSetting("rounds", t("label_rounds"))}
            value={rounds}
            onChange={(count) => change({ rounds: (count as number) || undefined })}
          />
          <SettingField
            setting={numberSetting("minutes", t("label_minutes"))}
            value={seconds && Math.round(seconds / 60)}
            onChange={(minutes) => change({ seconds: (minutes as number) * 60 || undefined })}
          />
        </div>
        <SubmitButton class="pinned">{t("save_play")}</SubmitButton>
      </div>
    </Form>
  );
}
