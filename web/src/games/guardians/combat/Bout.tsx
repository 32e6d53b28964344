import { Marker } from "../../../ui/Marker";
import { describeSum } from "../describe";
import { type Combat, cardName, SEATS, type Seat, useGuardians } from "../model";
import { g } from "../words";

interface Props {
  player: Seat;
  combat: Combat;
  bout: NonNullable<Combat["bout"]>;
}

/** The match-up being fought, with its arithmetic. */
export function Bout({ player, combat, bout }: Props) {
  const { session, state, enter } = useGuardians();
  const inBout = [...bout.fighters, ...bout.shooters].flatMap((id) => combat.fighters[id] ?? []);
  const fighting = inBout.filter(({ fate }) => fate === "standing" || fate === "beaten");
  const beaten = combat.fighters[bout.beaten ?? ""];
  return (
    <section class="g-bout" aria-label={g("match_up")}>
      {SEATS.map((seat) => {
        const sum = bout.sums[seat];
        const names = fighting.filter((each) => each.player === seat);
        return (
          <div key={seat} class={`g-side ${seat} ${bout.result === seat ? "g-ahead" : ""}`}>
            <span>
              <Marker player={seat} /> <b class="g-total">{names.length > 0 ? sum?.total : "–"}</b>
            </span>
            <b>{names.map((each) => cardName(each.card, state)).join(" + ")}</b>
            {sum && names.length > 0 && (
              <small class="g-terms">
                {describeSum(sum).map((each) => (
                  <span key={each}>{each} </span>
                ))}
              </small>
            )}
          </div>
        );
      })}
      <details>
        <summary>
          {beaten ? g("is_beaten", { name: cardName(beaten.card, state) }) : g("nobody_falls")}{" "}
          <small>{g(bout.stated ? "stated" : "overrule")}</small>
        </summary>
        <div class="g-actions g-thirds">
          {(["p1", "push", "p2"] as const).map((result) => (
            <button
              type="button"
              key={result}
              onClick={() => enter({ type: "state_result", player, result })}
            >
              {result === "push" ? g("push") : g("wins", { name: session.nameOf(result) })}
            </button>
          ))}
        </div>
      </details>
    </section>
  );
}
