import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, newId, unwrap } from "../../../api/client";
import { HAS_SERVER, rulesStage } from "../../../api/rulesWorker";
import { THIS_PHONE } from "../../../api/transport";
import { Breaches } from "../../../table/entries/Breaches";
import { Button, TextInput } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { OpenFile } from "../../../ui/files";
import { useFormState } from "../../../ui/forms/useFormState";
import { RulesProgress } from "../../../ui/RulesProgress";
import { cardsOnPhone } from "../cards/typedCards";
import { contentsOf, type DeckFindings } from "../decks/deckContents";
import { type Deck, saveDeck } from "../decks/savedDecks";
import { type Cards, printed } from "../model";
import { t } from "../words";
import { type CheckProps, PrivateSheet } from "./PrivateSheet";

/** The longest list that the deck check accepts. */
const MAX_LIST_LENGTH = 40_000;
const MAX_NAME_LENGTH = 40;

interface Props extends CheckProps {
  /** The saved deck to edit. */
  deck?: Deck;
  onSaved?: () => void;
  children?: ComponentChildren;
}

/** Checks a deck list, and saves it as a deck. */
export function DeckCheck({ deck, onSaved, children, ...props }: Props) {
  const keySuffix = deck ? `.${deck.id}` : "";
  const [list, setList, resetList] = useFormState(`deck_list${keySuffix}`, deck?.list ?? "");
  const [name, setName, resetName] = useFormState(`deck_name${keySuffix}`, deck?.name ?? "");
  const [checked, setChecked] = useState<{ list: string; findings: DeckFindings } | null>(null);
  const [savedName, setSavedName] = useState("");
  // The list may have been edited while it was being checked.
  const findings = checked?.list === list && checked.findings;
  const box = { cards: cardsOnPhone() };
  const known = { ...printed.cards, ...box.cards };

  // The opponent may be running the server, so it gets the list only if the player asks.
  const check = (text: string, host?: typeof THIS_PHONE) =>
    unwrap(api(host).POST("/games/guardians/deck-checks", { body: { list: text, box } })).then(
      (reply) => setChecked({ list: text, findings: reply }),
      showError,
    );
  const open = async (text: string, fileName: string) => {
    if (text.length > MAX_LIST_LENGTH) throw Error(t("deck_file_too_long"));
    setList(text);
    if (!deck) setName(fileName.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH));
    await check(text, THIS_PHONE);
  };
  const save = (result: DeckFindings) => {
    const contents = contentsOf(result, known);
    const deckName = name.trim() || known[contents.guardian ?? ""]?.name || t("deck");
    try {
      saveDeck({ ...contents, id: deck?.id ?? newId(), name: deckName, list });
    } catch {
      return showError(Error(t("deck_not_saved")));
    }
    resetList();
    resetName();
    setSavedName(deckName);
    onSaved?.();
  };
  const clear = () => {
    setList("");
    resetName();
  };
  return (
    <PrivateSheet {...props} title={deck?.name ?? t("check_deck")} isEmpty={!list} onClear={clear}>
      <textarea
        class="g-deck-list"
        rows={5}
        aria-label={t("deck_list")}
        placeholder={"Rak Nam\nCarreg Amroth\n3 Archer\nSwamp x6"}
        autocomplete="off"
        spellcheck={false}
        value={list}
        onInput={(event) => setList(event.currentTarget.value)}
      />
      {!findings && (
        <>
          {/* No filter by type: iOS would not let a `.dek` file be chosen. */}
          <OpenFile label={t("open_deck_file")} accept="" onOpen={open} />
          <Button primary onClick={() => check(list, THIS_PHONE)}>
            {t("check_list")}
          </Button>
          {HAS_SERVER && rulesStage.value !== "ready" && (
            <Button class="quiet" onClick={() => check(list)}>
              {t("check_on_server")}
            </Button>
          )}
        </>
      )}
      <div class="stack" role="status">
        {findings ? <Findings findings={findings} known={known} /> : <RulesProgress />}
        {savedName && !list && <b>{t("deck_saved", { name: savedName })}</b>}
      </div>
      {findings && findings.size > 0 && (
        <div class="inline pinned">
          <TextInput
            label={t("deck_name")}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onText={setName}
          />
          <Button primary onClick={() => save(findings)}>
            {t("save_deck")}
          </Button>
        </div>
      )}
      {children}
    </PrivateSheet>
  );
}

function Findings({ findings, known }: { findings: DeckFindings; known: Cards }) {
  const { breaches, size, lines } = findings;
  const namesOf = (cards: string[]) => cards.map((id) => known[id]?.name).join(", ");
  return (
    <>
      <b>{t(breaches.length ? "deck_of" : "deck_legal", { size })}</b>
      {lines
        .filter((line) => line.guessed)
        .map(({ text, cards }, index) => (
          <p key={index}>{t("read_as", { text, name: namesOf(cards) })}</p>
        ))}
      {lines
        .filter((line) => line.count === 0)
        .map(({ text }, index) => (
          <small key={index}>{t("not_counted", { text })}</small>
        ))}
      <Breaches breaches={breaches} />
    </>
  );
}
