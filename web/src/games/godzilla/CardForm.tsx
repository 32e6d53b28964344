import { useState } from "preact/hooks";
import { Stepper, Toggle } from "../../ui/fields";
import { Sheet } from "../../ui/Sheet";
import { hasTerm } from "../../words";
import { describeEffects } from "./describe";
import { EffectFields } from "./EffectFields";
import { ClashIcon } from "./icons";
import { cardId, cardName, type Face, type Kaiju, NO_EFFECTS, printed, useGodzilla } from "./model";
import { m } from "./words";

const VALUES = ["cost", "move", "attack", "range", "defence"] as const;

function blank(kaiju: Kaiju, id?: string): Face {
  const known = printed.cards.find((card) => card.id === id);
  return {
    name: known ? cardName(known.id) : "",
    kaiju,
    cost: 0,
    move: 0,
    attack: known?.attack ?? 0,
    range: known?.range ?? 0,
    defence: known?.defence ?? 0,
    momentum: known?.momentum ?? false,
    enhancement: known?.enhancement ?? false,
    several_targets: false,
    head: false,
    barrage: false,
    effects: NO_EFFECTS,
    barrage_effects: NO_EFFECTS,
  };
}

interface Props {
  kaiju: Kaiju;
  /** The card in the box that is being corrected. */
  id?: string;
  action: string;
  onDone: (id: string, face: Face) => void;
  onRemove?: () => void;
  onClose: () => void;
}

/** What is printed on a card. It is asked for once, and kept in the box. */
export function CardForm({ kaiju, id, action, onDone, onRemove, onClose }: Props) {
  const { state } = useGodzilla();
  const [face, setFace] = useState(state.box.cards[id ?? ""] ?? blank(kaiju));
  const change = (values: Partial<Face>) => setFace({ ...face, ...values });
  const name = face.name.trim();
  const isTaken = !id && cardId(kaiju, name) in state.box.cards;
  const named = printed.cards.filter((card) => card.kaiju === kaiju && !state.box.cards[card.id]);

  const flag = (key: "momentum" | "enhancement" | "several_targets" | "head" | "barrage") => (
    <Toggle label={m(key)} on={face[key]} onChange={(on) => change({ [key]: on })} />
  );
  const effects = (key: "effects" | "barrage_effects") => (
    <details>
      <summary>
        {m(key)} <small>{describeEffects(face[key])}</small>
      </summary>
      <EffectFields onCard effects={face[key]} onChange={(to) => change({ [key]: to })} />
    </details>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    onDone(id ?? cardId(kaiju, name), { ...face, name });
  };

  return (
    <Sheet tall title={id ? cardName(id, state) : m("new_card")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {!(id && hasTerm("card", id)) && (
          <input
            aria-label={m("card_name")}
            placeholder={m("card_name")}
            maxLength={40}
            autocomplete="off"
            value={face.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        )}
        {isTaken && <small role="status">{m("already_boxed")}</small>}
        {!id && !name && named.length > 0 && (
          <fieldset class="segments clash-chips">
            <legend>{m("known_names")}</legend>
            {named.map((card) => (
              <button type="button" key={card.id} onClick={() => setFace(blank(kaiju, card.id))}>
                {cardName(card.id)}
              </button>
            ))}
          </fieldset>
        )}
        {VALUES.map((key) => (
          <Stepper
            key={key}
            label={m(key)}
            value={face[key]}
            most={20}
            onChange={(to) => change({ [key]: to })}
          >
            <span>
              <ClashIcon of={key === "cost" ? "energy" : key} /> {m(key)}
            </span>
          </Stepper>
        ))}
        <div class="pairs">
          {flag("momentum")}
          {flag("enhancement")}
          {kaiju === "king_ghidorah" && flag("head")}
          {kaiju === "king_ghidorah" && flag("barrage")}
        </div>
        {face.range > 0 && flag("several_targets")}
        {effects("effects")}
        {face.barrage && effects("barrage_effects")}
        <div class="columns pinned">
          {onRemove && (
            <button type="button" class="danger" onClick={onRemove}>
              {m("remove_card")}
            </button>
          )}
          <button type="submit" class="primary" disabled={!name || isTaken}>
            {action}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
