import { getOwn } from "../../../records";
import { limitAt } from "../../../table/model/limits";
import { flagSetting, SettingFields } from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { usePrefilled } from "../../../ui/forms/usePrefilled";
import { SheetButton } from "../../../ui/SheetButton";
import type { MarsState } from "../model";
import { t } from "../words";
import { Chooser } from "./Chooser";
import {
  addedByExpansions,
  allOfKind,
  idsInPlay,
  idsOnMap,
  nameOf,
  UNLISTED_PREFIX,
} from "./inPlay";

/** The score sheet's checkboxes for awards: those of the table or map, and any that are added. */
export function useAwardsFunded(
  board: MarsState["board"],
  state: MarsState | null,
  onSheet: string[],
) {
  const filled = [...Object.keys(state?.awards ?? {}), ...onSheet];
  const [ticks, setTick] = usePrefilled(
    "awards",
    Object.fromEntries(filled.map((id) => [id, true])),
  );
  const [others, setOthers] = useFormState<string[]>("other_awards", []);
  const [names, setNames] = useFormState<string[]>("unlisted_awards", []);
  const inPlay = state
    ? idsInPlay("award", state)
    : [...idsOnMap("award", board, null), ...addedByExpansions("award", null)];
  const ids = new Set([...inPlay, ...onSheet, ...others]);
  // A stored sheet may have unlisted awards already.
  const unlistedId = (index: number) =>
    UNLISTED_PREFIX + (index + onSheet.filter((id) => id.startsWith(UNLISTED_PREFIX)).length);
  const awards = [
    ...[...ids].map((id) => ({ id, name: nameOf("award", id, state) })),
    ...names.map((name, index) => ({ id: unlistedId(index), name })),
  ];
  const funded = awards.filter(({ id }) => getOwn(ticks, id));
  const toggle = (id: string) => {
    if (!ids.has(id)) setOthers([...others, id]);
    setTick(id, !(ids.has(id) && getOwn(ticks, id)));
  };
  const addUnlisted = (name: string) => {
    setTick(unlistedId(names.length), true);
    setNames([...names, name]);
  };
  const { most } = limitAt("sheet.awards");
  const fields = (
    <>
      <SettingFields
        name="awards"
        legend={t("awards_funded")}
        settings={awards.map(({ id, name }) => flagSetting(id, name))}
        values={ticks}
        onChange={(values, id) => setTick(id, values[id])}
      />
      {funded.length > most && (
        <p class="caution" aria-live="polite">
          {t("too_many_awards", { most, count: funded.length })}
        </p>
      )}
      <SheetButton label={t("other_award")}>
        {(close) => (
          <Chooser
            kind="award"
            candidates={allOfKind("award")}
            picked={funded.map(({ id }) => id)}
            onToggle={toggle}
            unlisted={{ label: (name) => t("add_unlisted", { name }), pick: addUnlisted }}
            done={t("done_with", { count: funded.length })}
            onDone={close}
          />
        )}
      </SheetButton>
    </>
  );
  return { funded, fields };
}
