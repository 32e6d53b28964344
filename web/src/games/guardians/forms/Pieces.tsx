import { useState } from "preact/hooks";
import type { Edit } from "../../../table/session/adjustments";
import { Toggle } from "../../../ui/controls";
import { Select, termOptions } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Field } from "../board/Field";
import {
  cardName,
  named,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { t } from "../words";

/** Corrects whatever lies on a space. This is also how a card's text moves a stack. */
export function Pieces() {
  const [space, setSpace] = useState<Space | null>(null);
  return (
    <>
      <small>{t("correct_space")}</small>
      <Field onPick={setSpace} />
      {space && (
        <Sheet title={space} onClose={() => setSpace(null)}>
          <Ground space={space} />
          {SEATS.map((seat) => (
            <Forces key={seat} seat={seat} space={space} />
          ))}
        </Sheet>
      )}
    </>
  );
}

function useEdits() {
  const { drafts } = useGuardians();
  const [, redraw] = useState({});
  return async (key: string, value: unknown) => {
    const edit: Edit = value === undefined ? { op: "remove", key } : { op: "set", key, value };
    // A control shows what was picked until it is drawn again, even if the books refused that.
    if (!(await drafts.adjust([edit]))) redraw({});
  };
}

function Ground({ space }: { space: Space }) {
  const { state } = useGuardians();
  const set = useEdits();
  const keep = state.strongholds[space];
  if (keep) {
    return (
      <>
        <Toggle
          label={t("rubble")}
          on={keep.rubble}
          onChange={(on) => set(`strongholds.${space}.rubble`, on)}
        />
        {(["upgrade", "downgrade"] as const).map((kind) => (
          <Select
            optional
            key={kind}
            label={term("kind", kind)}
            options={named(state, kind)}
            value={keep[kind]}
            onChange={(card) => set(`strongholds.${space}.${kind}`, card)}
          />
        ))}
      </>
    );
  }
  const terrain = state.terrain[space];
  const plain = printed.featureless.map((id): [string, string] => [id, cardName(id, state)]);
  return SEATS.map((owner) => (
    <Select
      optional
      key={owner}
      label={t("owned", { name: playerOf(state, owner).name, what: term("kind", "terrain") })}
      options={[...plain, ...named(state, "terrain")]}
      value={terrain?.owner === owner ? terrain.card : undefined}
      onChange={(card) => set(`terrain.${space}`, card && { owner, card })}
    />
  ));
}

function Forces({ seat, space }: { seat: Seat; space: Space }) {
  const { state } = useGuardians();
  const set = useEdits();
  const { name, stacks, garrisons } = playerOf(state, seat);
  const stack = stacks[space];
  const others = garrisons.filter((each) => each !== space);
  const key = `players.${seat}.stacks.${space}`;
  return (
    <>
      <Select
        optional
        label={t("owned", { name, what: term("shield", "plain") })}
        options={termOptions("shield", printed.shields)}
        value={stack?.shield}
        onChange={(shield) => set(key, shield && { ...stack, shield })}
      />
      {stack?.shield === "bearer" && (
        <Select
          optional
          label={term("kind", "bearer")}
          options={named(state, "bearer")}
          value={stack.bearer}
          onChange={(card) => set(`${key}.bearer`, card)}
        />
      )}
      {stack && (
        <Toggle label={t("turned")} on={stack.turned} onChange={(on) => set(`${key}.turned`, on)} />
      )}
      <Toggle
        label={t("owned", { name, what: t("garrison") })}
        on={garrisons.includes(space)}
        onChange={(on) => set(`players.${seat}.garrisons`, on ? [...others, space] : others)}
      />
    </>
  );
}
