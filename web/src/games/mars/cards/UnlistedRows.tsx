import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withEdit } from "../../../table/box/boxEdits";
import { boxes, saveBox } from "../../../table/box/savedBoxes";
import { Button, Row } from "../../../ui/controls";
import { Icon, IconButton } from "../../../ui/Icon";
import { isBetterMatch, type Searchable, search } from "../../../ui/search";
import { type Face, type MarsState, useMars } from "../model";
import { t } from "../words";
import { CardRow } from "./CardRow";
import { FaceCorrection, NewCardForm } from "./UnlistedCardForm";
import { cardsInBox, type Kinds } from "./unlistedCards";

const MAX_SHOWN = 8;

/** How a search handles unlisted cards. */
export interface UnlistedProps {
  kinds: Kinds;
  /** Resolves to true if the card was entered. */
  onPick: (face: Face) => Promise<boolean>;
  onClose?: () => void;
}

export function findUnlistedCards(state: MarsState, kinds: Kinds, query: string) {
  const cards = cardsInBox(state, kinds);
  if (!query.trim()) return cards.length <= MAX_SHOWN ? cards : [];
  return search(cards, query, ([, { name }]) => ({ names: [name] })).slice(0, MAX_SHOWN);
}

interface RowsProps extends UnlistedProps {
  query: string;
  /** The best match among the listed cards, whose rows are the `children`. */
  bestListed?: Searchable;
  children: ComponentChildren;
}

/** Adds the matching cards of the group's box to a search's rows, and a row to enter a new one. */
export function UnlistedRows({ kinds, query, bestListed, onPick, onClose, children }: RowsProps) {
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
    saveBox("mars", withEdit(boxes.peek().mars ?? {}, `cards.${id}`, null));
    if (id in state.box.cards) removeValue(`box.cards.${id}`);
  };
  const row = ([id, face]: [string, Face]) => (
    <div class="inline" key={id}>
      <CardRow card={face} cost={face.cost || undefined} onClick={() => pick(face)} />
      <IconButton
        icon="adjust"
        label={t("correct", { card: face.name })}
        onClick={() => setOpen([id, face])}
      />
    </div>
  );
  const found = findUnlistedCards(state, kinds, query);
  const better = found.filter(
    ([, { name }]) => bestListed && isBetterMatch({ names: [name] }, bestListed, query),
  );
  return (
    <>
      {better.map(row)}
      {children}
      {found.slice(better.length).map(row)}
      <Row lead={<Icon name="plus" />} onClick={() => setOpen("new")}>
        {t("unknown_card")}
      </Row>
      {open === "new" && (
        <NewCardForm query={query} kinds={kinds} onDone={onPick} onClose={close} />
      )}
      {Array.isArray(open) && (
        <FaceCorrection face={open[1]} onDone={onPick} onClose={close}>
          <Button onClick={() => remove(open[0])}>{t("remove_from_box")}</Button>
        </FaceCorrection>
      )}
    </>
  );
}
