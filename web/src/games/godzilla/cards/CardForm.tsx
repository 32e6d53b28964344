import { useState } from "preact/hooks";
import { UNNAMED } from "../../../table/box/savedBoxes";
import { limitAt } from "../../../table/model/limits";
import { Button, Stepper, SubmitButton, Toggle } from "../../../ui/controls";
import { Form } from "../../../ui/forms/Form";
import { numberSetting, SettingField } from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { hasTerm } from "../../../words";
import { GameIcon } from "../icons";
import {
  cardId,
  cardName,
  describeEffects,
  type Face,
  type Kaiju,
  noEffects,
  printed,
  unnamedCardId,
  useGodzilla,
} from "../model";
import { t } from "../words";
import { EffectFields } from "./EffectFields";
import { nameFromValues, partlyEnteredFor, type Use, VALUES } from "./faces";

/** A card may lack any other value, but its cost is always asked for. */
type FormFace = Omit<Face, "cost"> & { cost?: number };

function blankFace(kaiju: Kaiju, use?: Use, id?: string): FormFace {
  const known = printed.cards.find((card) => card.id === id);
  return {
    name: known ? cardName(known.id) : "",
    kaiju,
    move: 0,
    attack: known?.attack ?? 0,
    range: known?.range ?? 0,
    defence: known?.defence ?? 0,
    momentum: known?.momentum ?? false,
    enhancement: known?.enhancement ?? false,
    several_targets: false,
    head: false,
    barrage: false,
    effects: noEffects(),
    barrage_effects: noEffects(),
    read_for: use ?? null,
  };
}

interface Props {
  kaiju: Kaiju;
  /** The card in the box that is being corrected. */
  id?: string;
  /** Ask only for the values that this use needs. */
  use?: Use;
  action: string;
  onDone: (id: string, face: Face) => Promise<boolean>;
  onRemove?: () => Promise<boolean>;
  onClose: () => void;
}

/** Asks for a card's printed values, which are saved in the box. */
export function CardForm({ kaiju, id, use, action, onDone, onRemove, onClose }: Props) {
  const { state } = useGodzilla();
  const initial: FormFace = state.box.cards[id ?? ""] ?? blankFace(kaiju, use);
  const [face, setFace, forget] = useFormState(`card.${kaiju}.${id ?? use ?? ""}`, initial);
  // Undoing a card's first play takes it out of the box, so the phone keeps its own copy.
  const [typed, setTyped] = useFormState<Record<string, Face>>(`cards.${kaiju}`, {});
  const [formKey, setFormKey] = useState(0);
  const [isResumed] = useState(JSON.stringify(face) !== JSON.stringify(initial));
  const [removing, setRemoving] = useState(false);
  const change = (values: Partial<Face>) => setFace({ ...face, ...values });
  const name = face.name.trim();
  const isTaken = !id && Boolean(name) && cardId(kaiju, name) in state.box.cards;
  const listedCards = printed.cards
    .filter((card) => card.kaiju === kaiju && !typed[card.id])
    .map((card): [string, FormFace] => [card.id, blankFace(kaiju, use, card.id)]);

  const fill = (values?: FormFace) => {
    values ? setFace(values) : forget();
    setFormKey(formKey + 1);
  };
  const suggestions = (legend: string, cards: [string, FormFace][]) => {
    const notInBox = cards.filter(([card]) => !state.box.cards[card]);
    return (
      notInBox.length > 0 && (
        <fieldset class="segments clash-chips">
          <legend>{legend}</legend>
          {notInBox.map(([card, values]) => (
            <Button
              key={card}
              onClick={() => fill(card.includes(UNNAMED) ? { ...values, name: "" } : values)}
            >
              {values.name}
            </Button>
          ))}
        </fieldset>
      )
    );
  };
  const flag = (key: "momentum" | "enhancement" | "several_targets" | "head" | "barrage") => (
    <Toggle label={t(key)} on={face[key]} onChange={(on) => change({ [key]: on })} />
  );
  const effects = (key: "effects" | "barrage_effects") => (
    <details>
      <summary>
        {t(key)} <small>{describeEffects(face[key])}</small>
      </summary>
      <EffectFields onCard effects={face[key]} onChange={(to) => change({ [key]: to })} />
    </details>
  );
  const isNeeded = (key: (typeof VALUES)[number]) =>
    face[key] > 0 ||
    (key === "range" ? face.attack > 0 : !use || (key === "defence") === (use === "defence"));
  const isForTurn = use !== "defence";
  const finish = () => {
    forget();
    onClose();
  };
  const submit = async () => {
    const entered = face as Face;
    const complete = {
      ...entered,
      name: name || nameFromValues(entered),
      read_for: partlyEnteredFor(entered, use),
    };
    const card = id ?? (name ? cardId(kaiju, name) : unnamedCardId(state, complete));
    setTyped({ ...typed, [card]: complete });
    if (await onDone(card, complete)) finish();
  };
  const remove = async () => {
    setRemoving(false);
    if (!(await onRemove?.())) return;
    setTyped(Object.fromEntries(Object.entries(typed).filter(([card]) => card !== id)));
    finish();
  };

  return (
    <Sheet tall title={id ? cardName(id, state) : t("new_card")} onClose={onClose}>
      <Form onSubmit={submit}>
        {isResumed && formKey === 0 && (
          <Button onClick={() => fill()}>{t(id ? "drop_changes" : "start_again")}</Button>
        )}
        {!(id && hasTerm("card", id)) && (
          <input
            aria-label={t("card_name")}
            placeholder={t("card_name_optional")}
            maxLength={40}
            autocomplete="off"
            value={face.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        )}
        {isTaken && <small role="status">{t("already_boxed")}</small>}
        {!id && !name && suggestions(t("typed_before"), Object.entries(typed))}
        {!id && !name && suggestions(t("known_names"), listedCards)}
        <SettingField
          key={formKey}
          setting={numberSetting("cost", t("cost"), {
            ...limitAt("state.box.cards.*.cost"),
            required: true,
          })}
          value={face.cost}
          onChange={(cost) => change({ cost: cost as number | undefined })}
        />
        {VALUES.filter(isNeeded).map((key) => (
          <Stepper
            key={key}
            label={t(key)}
            value={face[key]}
            most={limitAt(`state.box.cards.*.${key}`).most}
            onChange={(to) => change({ [key]: to })}
          >
            <span>
              <GameIcon of={key} /> {t(key)}
            </span>
          </Stepper>
        ))}
        <div class="pairs">
          {isForTurn && flag("momentum")}
          {isForTurn && flag("enhancement")}
          {kaiju === "king_ghidorah" && flag("head")}
          {kaiju === "king_ghidorah" && isForTurn && flag("barrage")}
        </div>
        {!use &&
          (face.several_targets || (face.attack > 0 && !face.range)) &&
          flag("several_targets")}
        {effects("effects")}
        {face.barrage && !use && effects("barrage_effects")}
        {use && <small>{t("only_what_is_needed")}</small>}
        <div class="columns pinned">
          {onRemove && (
            <Button class="danger" onClick={() => setRemoving(true)}>
              {t("remove_card")}
            </Button>
          )}
          <SubmitButton disabled={isTaken}>{action}</SubmitButton>
        </div>
      </Form>
      {removing && (
        <ConfirmSheet
          title={name}
          label={t("remove_it")}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          <p>{t("remove_note")}</p>
        </ConfirmSheet>
      )}
    </Sheet>
  );
}
