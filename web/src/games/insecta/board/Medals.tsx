import type { ComponentChildren } from "preact";
import { Button, range } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import {
  type InsectaState,
  type Ladder,
  printed,
  type Slot,
  seatsWhere,
  stepCount,
  useInsecta,
} from "../model";
import { t } from "../words";
import { describeReward, RewardIcons } from "./Reward";

export const UNKNOWN_LADDER: Ladder = { size: null, numbers: {}, bonuses: {} };

/** A corrected marker may be on a step that is not in the box yet. */
function highestStep(state: InsectaState, medal: Slot): number {
  return Math.max(...Object.values(state.players).map((player) => player.medals[medal] ?? 0));
}

function colourOf(state: InsectaState, medal: Slot) {
  return state.medal_colours?.[printed.slots.indexOf(medal)];
}

interface StepsProps {
  medal: Slot;
  ladder: Ladder;
  /** The minimum number of steps to draw. */
  top?: number;
  /** The player already has the bonuses up to this step. */
  paid?: number;
  onPick?: (step: number) => void;
  /** Above the top step. */
  children?: ComponentChildren;
}

export function LadderSteps({ medal, ladder, top = 0, paid = 0, onPick, children }: StepsProps) {
  const { session, state } = useInsecta();
  const draw = (step: number) => {
    const number = ladder.numbers[step];
    const seats = seatsWhere(state, (player) => player.medals[medal] === step);
    const bonus = ladder.bonuses[step];
    const names = seats.map((seat) => session.nameOf(seat));
    const words = [describeReward(bonus), ...names].join(", ");
    const name = t("step_name", { medal: term("medal", medal), number: number ?? "?", words });
    const content = (
      <>
        <span class="visually-hidden">{name}</span>
        <b aria-hidden="true">{number ?? "?"}</b>
        <RewardIcons reward={bonus} />
        <span>
          {seats.map((seat) => (
            <Marker key={seat} player={seat} />
          ))}
        </span>
      </>
    );
    return onPick ? (
      <Button key={step} dim={step <= paid} onClick={() => onPick(step)}>
        {content}
      </Button>
    ) : (
      <div key={step}>{content}</div>
    );
  };
  return (
    <div class="insecta-ladder">
      {range(1, Math.max(stepCount(ladder), top)).map(draw)}
      {children}
    </div>
  );
}

export function MedalHeading({ medal }: { medal: Slot }) {
  const colour = colourOf(useInsecta().state, medal);
  return (
    <h2 class={`insecta-medal ${colour ?? ""}`}>
      <GameIcon of="medal" /> {term("medal", medal)}
      {colour && ` · ${t(colour)}`}
    </h2>
  );
}

/** The three ladders, with their bonuses and everyone's markers. */
export function Medals() {
  const { state } = useInsecta();
  return printed.slots.map((medal) => {
    const ladder = state.box.ladders[state.ladders[medal] ?? ""];
    return (
      <section key={medal} class="stack">
        <MedalHeading medal={medal} />
        {ladder || highestStep(state, medal) ? (
          <LadderSteps
            medal={medal}
            ladder={ladder ?? UNKNOWN_LADDER}
            top={highestStep(state, medal)}
          />
        ) : (
          <small>{t("unclaimed")}</small>
        )}
      </section>
    );
  });
}

/** One line for each ladder. Markers that are not on it yet are shown at its foot. */
export function MedalRace() {
  const { session, state } = useInsecta();
  const draw = (medal: Slot) => {
    const ladder = state.box.ladders[state.ladders[medal] ?? ""] ?? UNKNOWN_LADDER;
    const top = Math.max(stepCount(ladder), highestStep(state, medal));
    const drawStep = (step: number) => {
      const seats = seatsWhere(state, (player) => (player.medals[medal] ?? 0) === step);
      return (
        <span key={step} class={step ? "step" : "foot"}>
          {step ? (
            <b>{ladder.numbers[step] ?? "?"}</b>
          ) : (
            <i class="visually-hidden">{t("not_claimed")}</i>
          )}
          {seats.map((seat) => (
            <Marker key={seat} player={seat} />
          ))}
          <i class="visually-hidden"> {seats.map((seat) => session.nameOf(seat)).join(", ")} </i>
        </span>
      );
    };
    return (
      <li key={medal} class={`insecta-medal ${colourOf(state, medal) ?? ""}`}>
        <span class="name">
          <GameIcon of="medal" />
          <b aria-hidden="true">{medal}</b>
          <i class="visually-hidden">{term("medal", medal)} </i>
        </span>
        {range(0, top).map(drawStep)}
      </li>
    );
  };
  return <ul class="insecta-race">{printed.slots.map(draw)}</ul>;
}
