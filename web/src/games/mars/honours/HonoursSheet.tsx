import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { toggled } from "../forms/fields";
import { type MarsMove, offersOf, priceOf, useMars, whyNot } from "../model";
import { t } from "../words";
import { Chooser } from "./Chooser";
import {
  chosenIn,
  holderOf,
  honourName,
  honoursIn,
  KINDS,
  type Kind,
  onOffer,
  whatCounts,
} from "./inPlay";
import { Figures, Holder, useStandings } from "./Standings";

interface Props {
  player: string;
  /** Shown until the server has judged them afresh. */
  listed: Offer[];
  onClose: () => void;
}

const MOVE = { milestone: "claim_milestone", award: "fund_award" } as const;
const SHOWN_ALREADY = ["milestone_not_reached", "milestone_claimed", "award_funded"];

function moveFor(kind: Kind, player: string, id: string): MarsMove {
  return kind === "award"
    ? { type: "fund_award", player, award: id }
    : { type: "claim_milestone", player, milestone: id };
}

export function HonoursSheet(props: Props) {
  const [other, setOther] = useState<Kind | null>(null);
  const standingIn = useStandings();
  if (other) return <Other {...props} kind={other} onBack={() => setOther(null)} />;
  return (
    <Sheet title={t("honours")} onClose={props.onClose}>
      {KINDS.map((kind) => (
        <Rows key={kind} {...{ ...props, kind, standingIn }} />
      ))}
      <div class="pairs">
        {KINDS.map((kind) => (
          <button type="button" key={kind} onClick={() => setOther(kind)}>
            {t(`other_${kind}`)}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

function Rows(props: Props & { kind: Kind; standingIn: ReturnType<typeof useStandings> }) {
  const { kind, player, listed, standingIn, onClose } = props;
  const { state, enterPaid, take } = useMars();
  const judged = useOffers(player, { types: [MOVE[kind]] });
  const offers = offersOf([...judged, ...listed], MOVE[kind]);
  const row = (id: string) => {
    const offer = offers.find(({ move }) => ("award" in move ? move.award : move.milestone) === id);
    const breaches = offer?.breaches.filter(({ code }) => !SHOWN_ALREADY.includes(code));
    const price = offer && priceOf(offer);
    const closed =
      !holderOf(kind, id, state) && breaches && whyNot({ ...offer, breaches } as Offer);
    const pick = () => {
      onClose();
      if (offer) take(offer);
      else enterPaid(moveFor(kind, player, id));
    };
    return (
      <Row
        key={id}
        dim={Boolean(whyNot(offer))}
        note={
          <>
            {whatCounts(kind, id, state)}
            <Figures standing={standingIn(kind, id)} />
            {closed || <Holder kind={kind} id={id} />}
          </>
        }
        end={price && <span class="price">{price.cost}</span>}
        onClick={pick}
      >
        {honourName(kind, id, state)}
      </Row>
    );
  };
  return (
    <>
      <h2>{term("part", `${kind}s`)}</h2>
      {honoursIn(kind, state).map(row)}
    </>
  );
}

/** Corrects which are in play, or takes one that we do not list. */
function Other({ kind, player, onBack, onClose }: Props & { kind: Kind; onBack: () => void }) {
  const { state, reviewPaid, setValue } = useMars();
  const before = chosenIn(kind, state);
  const [picked, setPicked] = useState(before);
  const takeUnlisted = (name: string) => {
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
      honours={onOffer(kind, state).filter(({ id }) => !holderOf(kind, id, state))}
      picked={picked}
      onToggle={(id) => setPicked(toggled(picked, id))}
      unlisted={{
        label: (name) => t(kind === "award" ? "fund_unlisted" : "claim_unlisted", { name }),
        take: takeUnlisted,
      }}
      done={t("done_with", { count: picked.length })}
      onDone={finish}
      onClose={onBack}
    />
  );
}
