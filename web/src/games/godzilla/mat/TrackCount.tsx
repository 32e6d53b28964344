import { useState } from "preact/hooks";
import { limitAt } from "../../../table/model/limits";
import { SubmitButton } from "../../../ui/controls";
import { Form } from "../../../ui/forms/Form";
import { numberSetting, SettingField } from "../../../ui/forms/Setting";
import { t } from "../words";

/** Asks how many building spaces are ahead of the Oxygen Destroyer. */
export function TrackCount({ onCount }: { onCount: (ahead: number) => unknown }) {
  const [ahead, setAhead] = useState<unknown>();
  const limits = { ...limitAt("state.box.track.*.ahead"), required: true };
  return (
    <Form onSubmit={() => onCount(Number(ahead))}>
      <div class="columns clash-count">
        <SettingField
          setting={numberSetting("ahead", t("spaces_ahead"), limits)}
          value={ahead}
          onChange={setAhead}
        />
        <SubmitButton>{t("confirm")}</SubmitButton>
      </div>
    </Form>
  );
}
