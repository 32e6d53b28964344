import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { IconButton } from "../../../ui/Icon";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { SheetButton } from "../../../ui/SheetButton";
import { DeckCheck } from "../checks/DeckCheck";
import type { CheckProps } from "../checks/PrivateSheet";
import { PrivateButton } from "../checks/PrivateSheet";
import type { Seat } from "../model";
import { t } from "../words";
import { DeckRow } from "./DeckRow";
import { type Deck, deleteDeck, savedDecks, useChosenDeck } from "./savedDecks";

interface Props {
  /** At a table, a tap chooses this player's deck. Elsewhere it opens the deck. */
  player?: Seat;
  isShared?: boolean;
}

export function MyDecksButton(props: Props) {
  return (
    <PrivateButton label={t("my_decks")}>
      {(close) => <MyDecks {...props} onClose={close} />}
    </PrivateButton>
  );
}

function MyDecks({ player, isShared, onClose }: Props & CheckProps) {
  const [chosen, choose] = useChosenDeck(player);
  const [editing, setEditing] = useState<{ deck?: Deck } | null>(null);
  const closeEditor = () => setEditing(null);
  const tap = (deck: Deck) => {
    if (player) choose(deck === chosen ? undefined : deck);
    else setEditing({ deck });
  };
  return (
    <Sheet title={t("my_decks")} onClose={onClose}>
      <small>
        {t("decks_note")} {player && savedDecks.value.length > 0 && t("choose_deck_note")}
      </small>
      {savedDecks.value.map((deck) => (
        <div class="inline" key={deck.id}>
          <DeckRow deck={deck} isChosen={player && deck === chosen} onClick={() => tap(deck)} />
          <IconButton
            icon="adjust"
            label={t("edit_deck", { name: deck.name })}
            onClick={() => setEditing({ deck })}
          />
        </div>
      ))}
      <Button primary onClick={() => setEditing({})}>
        {t("add_deck")}
      </Button>
      {editing && (
        <DeckCheck
          deck={editing.deck}
          isShared={isShared}
          onSaved={closeEditor}
          onClose={closeEditor}
        >
          {editing.deck && <DeleteDeckButton deck={editing.deck} onDeleted={closeEditor} />}
        </DeckCheck>
      )}
    </Sheet>
  );
}

function DeleteDeckButton({ deck, onDeleted }: { deck: Deck; onDeleted: () => void }) {
  const confirm = () => {
    deleteDeck(deck);
    onDeleted();
  };
  return (
    <SheetButton class="danger" label={t("delete_deck")}>
      {(close) => (
        <ConfirmSheet
          title={deck.name}
          label={t("delete_deck")}
          onConfirm={confirm}
          onClose={close}
        >
          <p>{t("delete_deck_note")}</p>
        </ConfirmSheet>
      )}
    </SheetButton>
  );
}
