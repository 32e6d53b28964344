import { useState } from "preact/hooks";
import { answer, api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { boxes } from "../../start/boxes";
import { Breaches } from "../../table/Breaches";
import { complain } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { type Cards, printed } from "./model";
import { g } from "./words";

export function DeckCheck({ onClose }: { onClose: () => void }) {
  const [list, setList] = useState("");
  const [findings, setFindings] = useState<Schemas["GuardiansDeckFindings"] | null>(null);
  const box = boxes.value.guardians as { cards: Cards } | undefined;
  const check = () =>
    answer(api().POST("/games/guardians/deck-checks", { body: { list, box } })).then(
      setFindings,
      complain,
    );
  const nameOf = (id: string) => (box?.cards[id] ?? printed.cards[id])?.name;
  return (
    <Sheet tall title={g("check_deck")} onClose={onClose}>
      <small>{g("private_note")}</small>
      <textarea
        class="g-list"
        rows={8}
        aria-label={g("deck_list")}
        placeholder={"Rak Nam\nCarreg Amroth\n3 Archer\nSwamp x6"}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => {
          setList(event.currentTarget.value);
          setFindings(null);
        }}
      />
      <button type="button" class="primary" onClick={check}>
        {g("check_list")}
      </button>
      <div class="stack" role="status">
        {findings && (
          <>
            <b>{g(findings.breaches.length ? "deck_of" : "deck_legal", { size: findings.size })}</b>
            {findings.lines
              .filter((line) => line.guessed)
              .map(({ number, text, cards }) => (
                <p key={number}>{g("read_as", { text, name: cards.map(nameOf).join(", ") })}</p>
              ))}
            {findings.lines
              .filter((line) => line.count === 0)
              .map(({ number, text }) => (
                <small key={number}>{g("not_counted", { text })}</small>
              ))}
            <Breaches breaches={findings.breaches} />
          </>
        )}
      </div>
    </Sheet>
  );
}
