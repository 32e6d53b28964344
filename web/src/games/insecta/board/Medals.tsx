import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { range, Toggle } from "../../../ui/fields";
import { Marker } from "../../../ui/Marker";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { InsectaIcon } from "../icons";
import {
  type InsectaState,
  type Ladder,
  type Player,
  printed,
  type Slot,
  seatsWhere,
  shelved,
  useInsecta,
  useNewTileId,
} from "../model";
import { m } from "../words";
import { describeGrant, GrantIcons } from "./Grant";

type Choices = NonNullable<Schemas["InsectaClaimMedal"]["choices"]>;

const UNKNOWN: Ladder = { size: null, numbers: {}, bonuses: {} };

/** A marker entered by hand may stand on a step that the box does not have yet. */
function highestStep(state: InsectaState, medal: Slot): number {
  return Math.max(...Object.values(state.players).map((player) => player.medals[medal] ?? 0));
}

function colourOf(state: InsectaState, medal: Slot) {
  return state.medal_colours?.[printed.slots.indexOf(medal)];
}

interface StepsProps {
  medal: Slot;
  ladder: Ladder;
  /** It is drawn at least this high. */
  top?: number;
  /** Steps up to this one have paid the player. */
  paid?: number;
  onPick?: (number: number | undefined) => void;
}

function Steps({ medal, ladder, top = 0, paid = 0, onPick }: StepsProps) {
  const { session, state } = useInsecta();
  const draw = (step: number) => {
    const number = ladder.numbers[step];
    const seats = seatsWhere(state, (player) => player.medals[medal] === step);
    const bonus = ladder.bonuses[step];
    const words = [describeGrant(bonus), ...seats.map((seat) => session.nameOf(seat))].join(", ");
    const name = m("step_name", { medal: term("medal", medal), number: number ?? "?", words });
    const content = (
      <>
        <span class="unseen">{name}</span>
        <b aria-hidden="true">{number ?? "?"}</b>
        <GrantIcons grant={bonus} />
        <span>
          {seats.map((seat) => (
            <Marker key={seat} player={seat} />
          ))}
        </span>
      </>
    );
    return onPick ? (
      <button
        type="button"
        key={step}
        class={step <= paid ? "dim" : undefined}
        onClick={() => onPick(number)}
      >
        {content}
      </button>
    ) : (
      <div key={step}>{content}</div>
    );
  };
  return <div class="insecta-ladder">{range(1, Math.max(ladder.size ?? 1, top)).map(draw)}</div>;
}

function MedalHeading({ medal }: { medal: Slot }) {
  const colour = colourOf(useInsecta().state, medal);
  return (
    <h2 class={`insecta-medal ${colour ?? ""}`}>
      <InsectaIcon of="medal" /> {term("medal", medal)}
      {colour && ` · ${m(colour)}`}
    </h2>
  );
}

/** The three ladders, with their bonuses and everyone's markers. */
export function Medals() {
  const { state } = useInsecta();
  return (
    <>
      {printed.slots.map((medal) => {
        const ladder = state.box.ladders[state.ladders[medal] ?? ""];
        return (
          <section key={medal} class="stack">
            <MedalHeading medal={medal} />
            {ladder || highestStep(state, medal) ? (
              <Steps medal={medal} ladder={ladder ?? UNKNOWN} top={highestStep(state, medal)} />
            ) : (
              <small>{m("unclaimed")}</small>
            )}
          </section>
        );
      })}
    </>
  );
}

/** A line for each ladder. A marker that is not on it yet waits at its foot. */
export function MedalRace() {
  const { session, state } = useInsecta();
  const draw = (medal: Slot) => {
    const ladder = state.box.ladders[state.ladders[medal] ?? ""] ?? UNKNOWN;
    const top = Math.max(ladder.size ?? 0, highestStep(state, medal));
    const step = (at: number) => {
      const seats = seatsWhere(state, (player) => (player.medals[medal] ?? 0) === at);
      return (
        <span key={at} class={at ? "step" : "foot"}>
          {at ? <b>{ladder.numbers[at] ?? "?"}</b> : <i class="unseen">{m("not_claimed")}</i>}
          {seats.map((seat) => (
            <Marker key={seat} player={seat} />
          ))}
          <i class="unseen"> {seats.map((seat) => session.nameOf(seat)).join(", ")} </i>
        </span>
      );
    };
    return (
      <li key={medal} class={`insecta-medal ${colourOf(state, medal) ?? ""}`}>
        <span class="name">
          <InsectaIcon of="medal" />
          <b aria-hidden="true">{medal}</b>
          <i class="unseen">{term("medal", medal)} </i>
        </span>
        {range(0, top).map(step)}
      </li>
    );
  };
  return <ul class="insecta-race">{printed.slots.map(draw)}</ul>;
}

/** Until a medal's ladder is known, one tap names the ladder and the step. */
export function ClaimSheet(props: { player: string; me: Player; onClose: () => void }) {
  const { player, me, onClose } = props;
  const { state, enter } = useInsecta();
  const [otherBonus, setOtherBonus] = useState(false);
  const newTileId = useNewTileId();
  const known = shelved(state.box.ladders, state.ladders);

  const claim = (medal: Slot, value?: number, id?: string) => {
    const choices: Choices = id ? [{ kind: "drawn", id }] : [];
    if (value !== undefined) choices.push({ kind: "value", subject: "achieved", value });
    onClose();
    enter({ type: "claim_medal", player, medal, other_bonus: otherBonus, choices });
  };
  const steps = (medal: Slot, ladder: Ladder, id?: string) => (
    <Steps
      key={id}
      medal={medal}
      ladder={ladder}
      paid={me.medals[medal]}
      onPick={(number) => claim(medal, number, id)}
    />
  );

  return (
    <Sheet title={m("claim_a_medal")} onClose={onClose}>
      <small>{m("tap_a_step")}</small>
      {printed.slots.map((medal) => {
        const ladder = state.box.ladders[state.ladders[medal] ?? ""];
        return (
          <section key={medal} class="stack">
            <MedalHeading medal={medal} />
            {ladder ? (
              steps(medal, ladder)
            ) : (
              <>
                {known.length > 0 && <small>{m("if_this_ladder")}</small>}
                {known.map(([id, each]) => steps(medal, each, id))}
                <button type="button" onClick={() => claim(medal, undefined, newTileId(medal))}>
                  {m("new_ladder", { medal: term("medal", medal) })}
                </button>
              </>
            )}
          </section>
        );
      })}
      <Toggle label={m("other_bonus")} on={otherBonus} onChange={setOtherBonus} />
    </Sheet>
  );
}
