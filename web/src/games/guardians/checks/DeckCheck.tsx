import { useState } from "preact/hooks";
import { api, unwrap } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { Breaches } from "../../../table/entries/Breaches";
import { Button } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { useFormState } from "../../../ui/forms/useFormState";
import { cardsOnPhone } from "../cards/typedCards";
import { printed } from "../model";
import { t } from "../words";
import { type CheckProps, PrivateSheet } from "./PrivateSheet";

export function DeckCheck(props: CheckProps) {
  const [list, setList] = useFormState("deck_list", "");
  const [findings, setFindings] = useState<Schemas["GuardiansDeckFindings"] | null>(null);
  const box = { cards: cardsOnPhone() };
  const change = (text: string) => {
    setList(text);
    setFindings(null);
  };
  const check = () =>
    unwrap(api().POST("/games/guardians/deck-checks", { body: { list, box } })).then(
      setFindings,
      showError,
    );
  const nameOf = (id: string) => (box.cards[id] ?? printed.cards[id])?.name;
  return (
    <PrivateSheet {...props} title={t("check_deck")} isEmpty={!list} onClear={() => change("")}>
      <textarea
        class="g-deck-list"
        rows={8}
        aria-label={t("deck_list")}
        placeholder={"Rak Nam\nCarreg Amroth\n3 Archer\nSwamp x6"}
        autocomplete="off"
        spellcheck={false}
        value={list}
        onInput={(event) => change(event.currentTarget.value)}
      />
      <Button primary onClick={check}>
        {t("check_list")}
      </Button>
      <div class="stack" role="status">
        {findings && (
          <>
            <b>{t(findings.breaches.length ? "deck_of" : "deck_legal", { size: findings.size })}</b>
            {findings.lines
              .filter((line) => line.guessed)
              .map(({ number, text, cards }) => (
                <p key={number}>{t("read_as", { text, name: cards.map(nameOf).join(", ") })}</p>
              ))}
            {findings.lines
              .filter((line) => line.count === 0)
              .map(({ number, text }) => (
                <small key={number}>{t("not_counted", { text })}</small>
              ))}
            <Breaches breaches={findings.breaches} />
          </>
        )}
      </div>
    </PrivateSheet>
  );
}
