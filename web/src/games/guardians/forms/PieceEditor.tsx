import { useState } from "preact/hooks";
import type { Edit } from "../../../table/session/adjustments";
import { Toggle } from "../../../ui/controls";
import { optionsOf, Select, termOptions } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Board } from "../board/Board";
import {
  cardName,
  cardOptions,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { t } from "../words";

/** Corrects the pieces on a space. Also used when a card's text moves a stack. */
export function PieceEditor() {
  const [space, setSpace] = useState<Space | null>(null);
  return (
    <>
      <small>{t("correct_space")}</small>
      <Board onPick={setSpace} />
      {space && (
        <Sheet title={space} onClose={() => setSpace(null)}>
          <SpaceFields space={space} />
          {SEATS.map((seat) => (
            <PlayerFields key={seat} seat={seat} space={space} />
          ))}
        </Sheet>
      )}
    </>
  );
}

function useSetValue() {
  const { writer } = useGuardians();
  const [, redraw] = useState({});
  return async (key: string, value: unknown) => {
    const edit: Edit = value === undefined ? { op: "remove", key } : { op: "set", key, value };
    // Redraw after a refused edit, or the control keeps showing the refused value.
    if (!(await writer.adjust([edit]))) redraw({});
  };
}

function SpaceFields({ space }: { space: Space }) {
  const { state } = useGuardians();
  const set = useSetValue();
  const stronghold = state.strongholds[space];
  if (stronghold) {
    const extraUpgrades = stronghold.extra_upgrades ?? [];
    return (
      <>
        <Toggle
          label={t("rubble")}
          on={stronghold.rubble}
          onChange={(on) => set(`strongholds.${space}.rubble`, on)}
        />
        {(["upgrade", "downgrade"] as const).map((kind) => (
          <Select
            optional
            key={kind}
            label={term("kind", kind)}
            options={cardOptions(state, kind)}
            value={stronghold[kind]}
            onChange={(card) => set(`strongholds.${space}.${kind}`, card)}
          />
        ))}
        {extraUpgrades.map((card) => (
          <Toggle
            key={card}
            label={cardName(card, state)}
            on
            onChange={() =>
              set(
                `strongholds.${space}.extra_upgrades`,
                extraUpgrades.filter((other) => other !== card),
              )
            }
          />
        ))}
      </>
    );
  }
  const terrain = state.terrain[space];
  const plain = optionsOf(printed.featureless, (id) => cardName(id, state));
  return SEATS.map((owner) => (
    <Select
      optional
      key={owner}
      label={t("owned", { name: playerOf(state, owner).name, what: term("kind", "terrain") })}
      options={[...plain, ...cardOptions(state, "terrain")]}
      value={terrain?.owner === owner ? terrain.card : undefined}
      onChange={(card) => set(`terrain.${space}`, card && { owner, card })}
    />
  ));
}

function PlayerFields({ seat, space }: { seat: Seat; space: Space }) {
  const { state } = useGuardians();
  const set = useSetValue();
  const { name, stacks, garrisons } = playerOf(state, seat);
  const stack = stacks[space];
  const others = garrisons.filter((other) => other !== space);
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
          options={cardOptions(state, "bearer")}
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
