import { useState } from "preact/hooks";
import { withEdit } from "../../../table/box/datedBox";
import { boxes, keepBox } from "../../../table/box/keptBoxes";
import { Row } from "../../../ui/controls";
import { Icon, IconButton } from "../../../ui/Icon";
import { search } from "../../../ui/search";
import { type Face, type MarsState, useMars } from "../model";
import { t } from "../words";
import { CardRow } from "./CardRow";
import { boxedCards, type Kinds } from "./typedCards";
import { FaceCorrection, UnknownCard } from "./UnknownCard";

const MOST_SHOWN = 8;

/** What a search does with a card that we do not list. */
export interface Unlisted {
  kinds: Kinds;
  /** Whether the card was entered. */
  onPick: (face: Face) => Promise<boolean>;
  onClose?: () => void;
}

export function boxedMatches(state: MarsState, kinds: Kinds, typed: string) {
  const cards = boxedCards(state, kinds);
  if (!typed.trim()) return cards.length <= MOST_SHOWN ? cards : [];
  return search(cards, typed, ([, { name }]) => ({ names: [name] })).slice(0, MOST_SHOWN);
}

/** The group's own cards that fit a search, and the way to enter another. */
export function UnlistedRows({ kinds, typed, onPick, onClose }: Unlisted & { typed: string }) {
  const { state, removeValue } = useMars();
  const [open, setOpen] = useState<"new" | [id: string, face: Face] | null>(null);
  const close = () => {
    setOpen(null);
    onClose?.();
  };
  const pick = (face: Face) => {
    onClose?.();
    onPick(face);
  };
  const remove = (id: string) => {
    setOpen(null);
    keepBox("mars", withEdit(boxes.peek().mars ?? {}, `cards.${id}`, null));
    if (id in state.box.cards) removeValue(`box.cards.${id}`);
  };
  return (
    <>
      {boxedMatches(state, kinds, typed).map(([id, face]) => (
        <div class="inline" key={id}>
          <CardRow card={face} cost={face.cost || undefined} onClick={() => pick(face)} />
          <IconButton
            icon="adjust"
            label={t("correct", { card: face.name })}
            onClick={() => setOpen([id, face])}
          />
        </div>
      ))}
      <Row lead={<Icon name="plus" />} onClick={() => setOpen("new")}>
        {t("unknown_card")}
      </Row>
      {open === "new" && (
        <UnknownCard sought={typed} kinds={kinds} onDone={onPick} onClose={close} />
      )}
      {Array.isArray(open) && (
        <FaceCorrection face={open[1]} onDone={onPick} onClose={close}>
          <button type="button" onClick={() => remove(open[0])}>
            {t("unbox")}
          </button>
        </FaceCorrection>
      )}
    </>
  );
}
