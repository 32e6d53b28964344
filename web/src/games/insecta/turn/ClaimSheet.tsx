import { useState } from "preact/hooks";
import { Button, range, Toggle } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { LadderSteps, MedalHeading, UNKNOWN_LADDER } from "../board/Medals";
import {
  type Ladder,
  type Player,
  printed,
  type Slot,
  stepCount,
  tilesNotInPlay,
  useInsecta,
  useNewTileId,
} from "../model";
import { t } from "../words";
import { type Choices, type Climb, ClimbSheet } from "./ClimbSheet";

/** If a medal's ladder is not known yet, one tap picks both the ladder and the step. */
export function ClaimSheet(props: { player: string; me: Player; onClose: () => void }) {
  const { player, me, onClose } = props;
  const { state, enter } = useInsecta();
  const [otherBonus, setOtherBonus] = useState(false);
  const [climb, setClimb] = useState<Climb>();
  const newTileId = useNewTileId();
  const unused = tilesNotInPlay(state.box.ladders, state.ladders);

  const claim = ({ medal, id }: Climb, given: Choices) => {
    const choices: Choices =
      state.ladders[medal] === id ? given : [{ kind: "drawn", id }, ...given];
    onClose();
    enter({ type: "claim_medal", player, medal, other_bonus: otherBonus, choices });
  };
  const pick = (medal: Slot, id: string, ladder: Ladder, step: number) => {
    const paid = otherBonus ? printed.most_steps : (me.medals[medal] ?? 0);
    const wanted = { medal, id, ladder, step, paid };
    const isKnown = (rung: number) =>
      ladder.numbers[rung] != null && (rung <= paid || ladder.bonuses[rung]);
    if (!range(1, step).every(isKnown)) return setClimb(wanted);
    claim(wanted, [{ kind: "value", subject: "achieved", value: ladder.numbers[step] as number }]);
  };
  const steps = (medal: Slot, id: string, ladder: Ladder) => (
    <LadderSteps
      key={id}
      medal={medal}
      ladder={ladder}
      paid={me.medals[medal]}
      onPick={(step) => pick(medal, id, ladder, step)}
    >
      {ladder.size == null && stepCount(ladder) < printed.most_steps && (
        <Button class="higher" onClick={() => pick(medal, id, ladder, stepCount(ladder) + 1)}>
          <span class="visually-hidden">{term("medal", medal)}: </span>
          <Icon name="plus" />
          {t("higher")}
        </Button>
      )}
    </LadderSteps>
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
                {unused.length > 0 && <small>{t("if_this_ladder")}</small>}
                {unused.map(([id, candidate]) => steps(medal, id, candidate))}
                <Button
                  onClick={() =>
                    pick(medal, newTileId(medal), UNKNOWN_LADDER, (me.medals[medal] ?? 0) + 1)
                  }
                >
                  {t("new_ladder", { medal: term("medal", medal) })}
                </Button>
              </>
            )}
          </section>
        );
      })}
      <Toggle label={t("other_bonus")} on={otherBonus} onChange={setOtherBonus} />
    </Sheet>
  );
}
