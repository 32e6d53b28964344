import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { toggled } from "../../../lists";
import { useOffers } from "../../../table/session/offers";
import { Button, Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { breachOf, type MarsMove, offersOf, priceOf, useMars } from "../model";
import { t } from "../words";
import { Chooser } from "./Chooser";
import {
  chosenIn,
  describeGoal,
  holderOf,
  idsInPlay,
  KINDS,
  type Kind,
  nameOf,
  selectable,
} from "./inPlay";
import { Figures, Holder, useStandings } from "./Standings";

interface Props {
  player: string;
  /** Older offers, shown until fresh ones arrive. */
  phaseOffers: Offer[];
  onClose: () => void;
}

const MOVE = { milestone: "claim_milestone", award: "fund_award" } as const;
const OBVIOUS_BREACHES = ["milestone_not_reached", "milestone_claimed", "award_funded"];

function moveFor(kind: Kind, player: string, id: string): MarsMove {
  return kind === "award"
    ? { type: "fund_award", player, award: id }
    : { type: "claim_milestone", player, milestone: id };
}

export function ClaimSheet(props: Props) {
  const [other, setOther] = useState<Kind | null>(null);
  const standingIn = useStandings();
  if (other) return <ChangeSelectionSheet {...props} kind={other} onBack={() => setOther(null)} />;
  return (
    <Sheet title={t("milestones_awards")} onClose={props.onClose}>
      {KINDS.map((kind) => (
        <Rows key={kind} {...{ ...props, kind, standingIn }} />
      ))}
      <div class="pairs">
        {KINDS.map((kind) => (
          <Button key={kind} onClick={() => setOther(kind)}>
            {t(`other_${kind}`)}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}

function Rows(props: Props & { kind: Kind; standingIn: ReturnType<typeof useStandings> }) {
  const { kind, player, phaseOffers, standingIn, onClose } = props;
  const { state, enterPaid, enterOffer } = useMars();
  const fresh = useOffers(player, { types: [MOVE[kind]] });
  const offers = offersOf([...fresh, ...phaseOffers], MOVE[kind]);
  const row = (id: string) => {
    const offer = offers.find(({ move }) => ("award" in move ? move.award : move.milestone) === id);
    const breaches = offer?.breaches.filter(({ code }) => !OBVIOUS_BREACHES.includes(code));
    const price = offer && priceOf(offer);
    const breach =
      !holderOf(kind, id, state) && breaches && breachOf({ ...offer, breaches } as Offer);
    const pick = () => {
      onClose();
      if (offer) enterOffer(offer);
      else enterPaid(moveFor(kind, player, id));
    };
    return (
      <Row
        key={id}
        dim={Boolean(breachOf(offer))}
        note={
          <>
            {describeGoal(kind, id, state)}
            <Figures standing={standingIn(kind, id)} />
            {breach || <Holder kind={kind} id={id} />}
          </>
        }
        end={price && <span class="price">{price.cost}</span>}
        onClick={pick}
      >
        {nameOf(kind, id, state)}
      </Row>
    );
  };
  return (
    <>
      <h2>{term("part", `${kind}s`)}</h2>
      {idsInPlay(kind, state).map(row)}
    </>
  );
}

/** Corrects which milestones or awards are in play, or claims or funds an unlisted one. */
function ChangeSelectionSheet(props: Props & { kind: Kind; onBack: () => void }) {
  const { kind, player, onBack, onClose } = props;
  const { state, reviewPaid, setValue } = useMars();
  const before = chosenIn(kind, state);
  const [picked, setPicked] = useState(before);
  const enterUnlisted = (name: string) => {
    const type = kind === "award" ? "fund_unlisted_award" : "claim_unlisted_milestone";
    onClose();
    reviewPaid({ type, player, name });
  };
  const finish = () => {
    if (picked.join() !== before.join()) setValue(`chosen_${kind}s`, picked);
    onBack();
  };
  return (
    <Chooser
      kind={kind}
      state={state}
      candidates={selectable(kind, state).filter(({ id }) => !holderOf(kind, id, state))}
      picked={picked}
      onToggle={(id) => setPicked(toggled(picked, id))}
      unlisted={{
        label: (name) => t(kind === "award" ? "fund_unlisted" : "claim_unlisted", { name }),
        pick: enterUnlisted,
      }}
      done={t("done_with", { count: picked.length })}
      onDone={finish}
      onClose={onBack}
    />
  );
}
