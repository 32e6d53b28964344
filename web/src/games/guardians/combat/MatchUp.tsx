import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { signed } from "../../../words/fill";
import {
  type Combat,
  cardName,
  type GuardiansState,
  SEATS,
  type Seat,
  useGuardians,
} from "../model";
import { t } from "../words";
import { MatchUpButtons } from "./MatchUpButtons";

interface Props {
  player: Seat;
  combat: Combat;
  bout: NonNullable<Combat["bout"]>;
}

/** The match-up being fought, with its arithmetic. */
export function MatchUp({ player, combat, bout }: Props) {
  const { session, state, enter } = useGuardians();
  const fighting = [...bout.fighters, ...bout.shooters].flatMap((id) => {
    const fighter = combat.fighters[id];
    const fate = bout.felled[id] ?? fighter?.fate;
    const isShown =
      fate === "standing" ||
      fate === "beaten" ||
      (id === bout.target && fate === "set_aside" && fighter?.cause);
    const isUnchallenged = fighter?.unchallenged_by && id !== bout.target;
    return fighter && isShown && !isUnchallenged ? fighter : [];
  });
  const casualties = bout.fighters.flatMap((id) => {
    const fighter = combat.fighters[id];
    const isAffected =
      id === bout.beaten || id in bout.felled || (fighter?.cause && (bout.target ?? id) === id);
    const falls = fighter && isAffected && fighter.fate !== "standing";
    return falls
      ? term("working", `becomes_${fighter.fate}`, { card: cardName(fighter.card, state) })
      : [];
  });
  const label = (result: typeof bout.result) =>
    result === "push" ? t("push") : t("wins", { name: session.nameOf(result) });
  const { reading } = bout;
  return (
    <section class="panel g-match-up" aria-label={t("match_up")}>
      {SEATS.map((seat) => {
        const sum = bout.sums[seat];
        const side = fighting.filter((fighter) => fighter.player === seat);
        return (
          <div key={seat} class={`g-side ${seat} ${bout.result === seat ? "g-winner" : ""}`}>
            <span>
              <Marker player={seat} /> <b class="g-total">{side.length > 0 ? sum?.total : "–"}</b>
            </span>
            <b>{side.map((fighter) => cardName(fighter.card, state)).join(" + ")}</b>
            {sum && side.length > 0 && (
              <small class="g-terms">
                {describeSum(sum, state).map((text) => (
                  <span key={text}>{text} </span>
                ))}
              </small>
            )}
          </div>
        );
      })}
      {SEATS.map((seat) => (
        <MatchUpButtons key={seat} player={seat} combat={combat} bout={bout} />
      ))}
      <details>
        <summary>
          {casualties.join(" ") || t("nobody_falls")}{" "}
          <small>{t(bout.stated ? "stated" : "overrule")}</small>
        </summary>
        <div class="g-actions g-thirds">
          {(["p1", "push", "p2"] as const).map((result) => (
            <Button key={result} onClick={() => enter({ type: "state_result", player, result })}>
              {label(result)}
            </Button>
          ))}
        </div>
      </details>
      {(bout.notes.length > 0 || reading) && (
        <div class="g-notes">
          {bout.notes.map(({ code, card }) => (
            <small key={code + card}>
              {term("working", code, { card: cardName(card, state) })}
            </small>
          ))}
          {reading && (
            <>
              <small class="g-caveat">
                {term("working", "reading", { reading: term("reading", reading.code) })}
              </small>
              <Button
                onClick={() => enter({ type: "state_result", player, result: reading.otherwise })}
              >
                {t("instead", { what: label(reading.otherwise) })}
              </Button>
            </>
          )}
        </div>
      )}
    </section>
  );
}

const TERMS = ["off_colour", "terrain", "stronghold", "effects", "ranged", "channeling"] as const;

function describeSum(sum: Schemas["GuardiansSum"], state: GuardiansState): string[] {
  const { abilities = [] } = sum;
  const byHand = abilities.reduce((rest, { amount }) => rest - amount, sum.effects);
  const amounts = { ...sum, effects: byHand };
  const terms = TERMS.filter((key) => amounts[key]).map(
    (key) => `${signed(amounts[key])} ${t(`sum_${key}`)}`,
  );
  const named = abilities.map(({ card, amount }) => `${signed(amount)} ${cardName(card, state)}`);
  return [`${sum.vitality} ${t("vitality")}`, ...named, ...terms];
}
