import { useState } from "preact/hooks";
import { countsIn } from "../../../table/model/limits";
import { Button, Collapsible, SubmitButton } from "../../../ui/controls";
import { Form } from "../../../ui/forms/Form";
import {
  choiceSetting,
  flagSetting,
  optionsOf,
  type SelectOptions,
  type Setting,
  SettingFields,
  termOptions,
  unflatten,
  type Values,
} from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { SheetButton } from "../../../ui/SheetButton";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { type Card, cardOptions, printed } from "../model";
import { t } from "../words";
import { describeFoe } from "./cardText";

/** The form has one flag for each possible item of these lists. */
const LISTS = ["bribes", "counts_as", "forbids"] as const;

type Label = Parameters<typeof t>[0];
const cardCount = countsIn("state.box.cards.*");
const number = (key: Label) => cardCount(key, t(key));
const choice = (key: Label, ids: string[]) =>
  choiceSetting(key, t(key), termOptions(key, ids), { required: true });
/** For a value that every card of the kind has. A blank would count as 0. */
const required = (setting: Setting): Setting => ({ ...setting, required: true });

const optionalChoice = (key: string, label: string, options: SelectOptions) =>
  choiceSetting(key, label, options, { optional: true });

/** If these are blank, a card typed over a listed card keeps the listed abilities. */
function abilitySettings(kind: unknown): Setting[] {
  const listed = cardOptions(null, kind as Card["kind"]).filter(([id]) => id in printed.texts);
  const like = optionalChoice(
    "abilities.like",
    t("like"),
    listed.toSorted(([a], [b]) => a.localeCompare(b)),
  );
  if (kind !== "creature") return [like];
  const abilityChoice = (key: Label, options: SelectOptions) =>
    optionalChoice(`abilities.${key}`, t(key), options);
  const amount = (key: Label) => cardCount(`abilities.${key}`, t(key));
  const foes = optionsOf(printed.foes, describeFoe);
  const elements = termOptions("element", printed.elements);
  const classes = termOptions("trait", printed.classes);
  const sizes = optionsOf(printed.sizes, String);
  return [
    optionalChoice("size", t("size"), sizes),
    ...[0, 1].map((index) =>
      optionalChoice(`classes.${index}`, t(index ? "second_class" : "class"), classes),
    ),
    like,
    amount("bonus"),
    amount("command_bonus"),
    abilityChoice("bonus_against", foes),
    abilityChoice("destroys", foes),
    ...[abilityChoice("attack", elements), amount("area"), abilityChoice("area_element", elements)],
    flagSetting("abilities.bars_channeling", t("bars_channeling")),
    ...printed.harms.map((id) =>
      flagSetting(
        `immune_to.${id}`,
        capitalised(term("gist", "immune_harm", { harm: term("harm", id) })),
      ),
    ),
  ];
}

function valueSettings(kind: unknown): [usual: Setting[], rare: Setting[]] {
  const terrainSettings = [
    ...printed.grounds.map((id) =>
      flagSetting(`counts_as.${id}`, t("counts_as", { what: term("ground", id) })),
    ),
    ...printed.bans.map((id) =>
      flagSetting(`forbids.${id}`, capitalised(t("bars", { what: term("ban", id) }))),
    ),
  ];
  const receives = flagSetting("receives", t("receives"));
  const command = flagSetting("command", t("command"));
  if (kind === "creature") {
    const colour = choice("colour", printed.colours);
    const bonus = (id: string) => cardCount(`terrain_bonus.${id}`, term("ground", id));
    return [
      [colour, number("vitality"), number("off_colour")].map(required),
      [
        ...[number("stacking"), number("cmp"), number("ranged"), ...printed.grounds.map(bonus)],
        ...[receives, flagSetting("flies", t("flies")), command],
        ...printed.vices.map((vice) => flagSetting(`bribes.${vice}`, term("vice", vice))),
      ],
    ];
  }
  if (kind === "guardian") {
    const draw = [number("least_lands"), number("most_lands"), number("lowest_up_card")];
    const values = [number("vitality"), number("cmp"), number("stones"), number("base_draw")];
    return [[...values, ...draw].map(required), [receives]];
  }
  if (kind === "stronghold") {
    return [
      [required(number("defence")), number("ranged_bonus"), flagSetting("rolls", t("rolls"))],
      terrainSettings,
    ];
  }
  return kind === "terrain"
    ? [terrainSettings, [number("up_number")]]
    : [[number("up_number"), command], []];
}

function toFormValues({ terrain_bonus, abilities, classes, ...card }: Card): Values {
  const values: Values = { ...card, doubtful: undefined, has_text: card.has_text ?? true };
  for (const [id, bonus] of Object.entries(terrain_bonus ?? {}))
    values[`terrain_bonus.${id}`] = bonus;
  const { immune_to = [], ...rest } = abilities ?? {};
  for (const [key, value] of Object.entries(rest)) values[`abilities.${key}`] = value || undefined;
  for (const id of immune_to) values[`immune_to.${id}`] = true;
  for (const [index, id] of (classes ?? []).entries()) values[`classes.${index}`] = id;
  for (const list of LISTS) {
    delete values[list];
    for (const id of card[list] ?? []) values[`${list}.${id}`] = true;
  }
  return values;
}

function fromFormValues(values: Values): Card {
  const { immune_to, abilities, ...card } = unflatten(values);
  const tickedIds = (flags: unknown) =>
    Object.entries(flags ?? {}).flatMap(([id, on]) => (on ? id : []));
  for (const list of LISTS) card[list] = tickedIds(card[list]);
  card.classes = Object.values(card.classes ?? {});
  if (tickedIds(abilities).length + tickedIds(immune_to).length > 0) {
    card.abilities = { ...(abilities as Values), immune_to: tickedIds(immune_to) };
  }
  return card as Card;
}

/** How to remove a typed card. A card in play cannot be deleted. */
export type Removal = { kind: "delete" | "reset"; run: () => void } | { kind: "in_play" };

interface Props {
  /** Identifies the unfinished form on the phone. */
  storageKey: string;
  card: Card;
  /** The allowed kinds. Empty allows all. */
  kinds: string[];
  removal?: Removal;
  onSave: (card: Card) => Promise<boolean>;
  onClose: () => void;
}

export function CardEditor({ storageKey, card, kinds, removal, onSave, onClose }: Props) {
  const [unsaved, setUnsaved] = useFormState<Values | null>(`card.${storageKey}`, null);
  const [isResumed, setResumed] = useState(unsaved !== null);
  const values = unsaved ?? toFormValues(card);
  const [usual, rare] = valueSettings(values.kind);
  const allowedKinds = kinds.length > 0 ? kinds : printed.kinds;
  const save = async () => {
    if (await onSave(fromFormValues(values))) setUnsaved(null);
  };
  const startAgain = () => {
    setUnsaved(null);
    setResumed(false);
  };
  const fields = (settings: Setting[]) => (
    <SettingFields settings={settings} values={values} onChange={setUnsaved} />
  );
  return (
    <Sheet tall title={t("as_printed")} onClose={onClose}>
      <Form key={String(isResumed)} onSubmit={save}>
        <label class="field">
          <span>{t("card_name")}</span>
          <input
            required
            maxLength={40}
            pattern=".*\S.*"
            defaultValue={String(values.name)}
            onInput={(event) => setUnsaved({ ...values, name: event.currentTarget.value })}
          />
        </label>
        {fields([
          ...(card.edition || allowedKinds.length === 1 ? [] : [choice("kind", allowedKinds)]),
          ...usual,
        ])}
        <Collapsible title={t("more_values")}>
          {fields([...rare, flagSetting("has_text", t("with_text"))])}
        </Collapsible>
        <Collapsible title={t("abilities")}>{fields(abilitySettings(values.kind))}</Collapsible>
        {isResumed && <Button onClick={startAgain}>{t("discard_typing")}</Button>}
        {removal && <RemoveButton name={card.name} removal={removal} />}
        <SubmitButton class="pinned">{t("save_card")}</SubmitButton>
      </Form>
    </Sheet>
  );
}

function RemoveButton({ name, removal }: { name: string; removal: Removal }) {
  if (removal.kind === "in_play") return <small>{t("in_play_note")}</small>;
  const label = t(`${removal.kind}_card`);
  return (
    <SheetButton class="danger" label={label}>
      {(close) => (
        <ConfirmSheet title={name} label={label} onConfirm={removal.run} onClose={close}>
          <p>{t(`${removal.kind}_note`)}</p>
        </ConfirmSheet>
      )}
    </SheetButton>
  );
}
