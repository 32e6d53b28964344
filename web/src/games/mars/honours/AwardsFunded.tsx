import { useState } from "preact/hooks";
import { own } from "../../../records";
import { SettingFields } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import type { MarsState } from "../model";
import { m } from "../words";
import { Chooser } from "./Chooser";
import { addedByBoxes, honourName, honoursIn, listed, ofMap, UNLISTED } from "./inPlay";
import { h } from "./words";

/** For a score sheet: the awards of the table or the map, and any others, each to be ticked. */
export function useAwardsFunded(board: MarsState["board"], state: MarsState | null) {
  // A sheet that a correction has reopened keeps the awards that the table ticked.
  const handedIn = (state?.sheet?.awards ?? []) as string[];
  const [ticks, setTicks] = useTyped<Record<string, unknown>>(
    "awards",
    Object.fromEntries([...Object.keys(state?.awards ?? {}), ...handedIn].map((id) => [id, true])),
  );
  const [others, setOthers] = useTyped<string[]>("other_awards", handedIn);
  const [names, setNames] = useTyped<string[]>("unlisted_awards", []);
  const [choosing, setChoosing] = useState(false);
  const inPlay = state
    ? honoursIn("award", state)
    : [...ofMap("award", board, null), ...addedByBoxes("award", null)];
  const ids = new Set([...inPlay, ...others]);
  const awards = [
    ...[...ids].map((id) => ({ id, name: honourName("award", id, state) })),
    ...names.map((name, at) => ({ id: UNLISTED + at, name })),
  ];
  const funded = awards.filter(({ id }) => own(ticks, id));
  const toggle = (id: string) => {
    if (!ids.has(id)) setOthers([...others, id]);
    setTicks({ ...ticks, [id]: !(ids.has(id) && own(ticks, id)) });
  };
  const addUnlisted = (name: string) => {
    setTicks({ ...ticks, [UNLISTED + names.length]: true });
    setNames([...names, name]);
  };
  const fields = (
    <>
      <SettingFields
        legend={m("awards_funded")}
        settings={awards.map(({ id, name }) => ({ key: id, label: name, kind: "flag" }))}
        values={ticks}
        onChange={setTicks}
      />
      <button type="button" onClick={() => setChoosing(true)}>
        {h("other_award")}
      </button>
      {choosing && (
        <Chooser
          kind="award"
          honours={listed("award")}
          picked={funded.map(({ id }) => id)}
          onToggle={toggle}
          unlisted={{ label: (name) => h("add_unlisted", { name }), take: addUnlisted }}
          done={h("done_with", { count: funded.length })}
          onDone={() => setChoosing(false)}
        />
      )}
    </>
  );
  return { funded, fields };
}
