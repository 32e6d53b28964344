import { useState } from "preact/hooks";
import { answer, api } from "../../api/client";
import { Breaches } from "../../table/Breaches";
import { Row, Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { useLoaded } from "../../ui/useLoaded";
import { CardPicker } from "./CardPicker";
import { type Cards, cardName, useGuardians } from "./model";
import { g } from "./words";

export function StackCheck({ onClose }: { onClose: () => void }) {
  const { state } = useGuardians();
  const [cards, setCards] = useState<string[]>([]);
  const [typed, setTyped] = useState<Cards>({});
  const [isCramped, setCramped] = useState(false);
  const [adding, setAdding] = useState(false);
  const { value, error } = useLoaded(() => {
    const box = { cards: { ...state.box.cards, ...typed } };
    const body = { cards, box, shield: isCramped ? "shield_terrain" : "plain" } as const;
    return answer(api().POST("/games/guardians/stack-checks", { body }));
  }, [cards, typed, isCramped]);

  return (
    <Sheet tall title={g("check_stack")} onClose={onClose}>
      <small>{g("private_note")}</small>
      <div class="stack" role="status">
        {error?.message}
        {value && !error && (
          <>
            <p>
              <b class="g-total">
                {value.stacking}/{value.limit}
              </b>{" "}
              {g("vitality")} {value.vitality} {value.can_fly && `· ${g("flies")}`}
            </p>
            <Breaches breaches={value.breaches} />
          </>
        )}
      </div>
      {cards.map((card, at) => (
        <Row key={at} end={<Icon name="close" />} onClick={() => setCards(cards.toSpliced(at, 1))}>
          {typed[card]?.name ?? cardName(card, state)}
        </Row>
      ))}
      <Toggle label={g("under_shield_terrain")} on={isCramped} onChange={setCramped} />
      <button type="button" class="primary pinned" onClick={() => setAdding(true)}>
        {g("add_card")}
      </button>
      {adding && (
        <CardPicker
          title={g("add_card")}
          kinds={["creature", "creature_item"]}
          secret={{ cards: typed, keep: (id, card) => setTyped({ ...typed, [id]: card }) }}
          onPick={(card) => {
            setAdding(false);
            setCards([...cards, card]);
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </Sheet>
  );
}
