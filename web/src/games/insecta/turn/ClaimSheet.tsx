import { useState } from "preact/hooks";
import { range, Toggle } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { MedalHeading, Steps, UNKNOWN } from "../board/Medals";
import {
  type Ladder,
  type Player,
  printed,
  type Slot,
  shelved,
  stepsOn,
  useInsecta,
  useNewTileId,
} from "../model";
import { t } from "../words";
import { type Choices, type Climb, ClimbSheet } from "./ClimbSheet";

/** Until a medal's ladder is known, one tap names the ladder and the step. */
export function ClaimSheet(props: { player: string; me: Player; onClose: () => void }) {
  const { player, me, onClose } = props;
  const { state, enter } = useInsecta();
  const [otherBonus, setOtherBonus] = useState(false);
  const [climb, setClimb] = useState<Climb>();
  const newTileId = useNewTileId();
  const known = shelved(state.box.ladders, state.ladders);

  const claim = ({ medal, id }: Climb, given: Choices) => {
    const choices: Choices =
      state.ladders[medal] === id ? given : [{ kind: "drawn", id }, ...given];
    onClose();
    enter({ type: "claim_medal", player, medal, other_bonus: otherBonus, choices });
  };
  const pick = (medal: Slot, id: string, ladder: Ladder, step: number) => {
    const paid = otherBonus ? printed.most_steps : (me.medals[medal] ?? 0);
    const wanted = { medal, id, ladder, step, paid };
    const isKnown = (at: number) =>
      ladder.numbers[at] != null && (at <= paid || ladder.bonuses[at]);
    if (!range(1, step).every(isKnown)) return setClimb(wanted);
    claim(wanted, [{ kind: "value", subject: "achieved", value: ladder.numbers[step] as number }]);
  };
  const steps = (medal: Slot, id: string, ladder: Ladder) => (
    <Steps
      key={id}
      medal={medal}
      ladder={ladder}
      paid={me.medals[medal]}
      onPick={(step) => pick(medal, id, ladder, step)}
    >
      {ladder.size == null && stepsOn(ladder) < printed.most_steps && (
        <button
          type="button"
          class="higher"
          onClick={() => pick(medal, id, ladder, stepsOn(ladder) + 1)}
        >
          <span class="visually-hidden">{term("medal", medal)}: </span>
          <Icon name="plus" />
          {t("higher")}
        </button>
      )}
    </Steps>
  );

  if (climb) {
    return (
      <ClimbSheet
        {...climb}
        me={me}
        onClaim={(choices) => claim(climb, choices)}
        onBack={() => setClimb(undefined)}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={t("claim_a_medal")} onClose={onClose}>
      <small>{t("tap_a_step")}</small>
      {printed.slots.map((medal) => {
        const drawn = state.ladders[medal] ?? "";
        const ladder = state.box.ladders[drawn];
        return (
          <section key={medal} class="stack">
            <MedalHeading medal={medal} />
            {ladder ? (
              steps(medal, drawn, ladder)
            ) : (
              <>
                {known.length > 0 && <small>{t("if_this_ladder")}</small>}
                {known.map(([id, each]) => steps(medal, id, each))}
                <button
                  type="button"
                  onClick={() =>
                    pick(medal, newTileId(medal), UNKNOWN, (me.medals[medal] ?? 0) + 1)
                  }
                >
                  {t("new_ladder", { medal: term("medal", medal) })}
                </button>
              </>
            )}
          </section>
        );
      })}
      <Toggle label={t("other_bonus")} on={otherBonus} onChange={setOtherBonus} />
    </Sheet>
  );
}
