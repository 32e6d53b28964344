import { useState } from "preact/hooks";
import { countsIn } from "../../../table/model/limits";
import { Form } from "../../../ui/forms/Form";
import {
  choiceSetting,
  flagSetting,
  type SelectOptions,
  type Setting,
  SettingFields,
  termOptions,
  unflatten,
  type Values,
} from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { type Card, named, printed } from "../model";
import { t } from "../words";
import { foeName } from "./cardText";

/** A list is edited as one flag for each thing that it might hold. */
const LISTS = ["bribes", "counts_as", "forbids"] as const;

type Label = Parameters<typeof t>[0];
const cardCount = countsIn("state.box.cards.*");
const number = (key: Label) => cardCount(key, t(key));
const choice = (key: Label, ids: string[]) =>
  choiceSetting(key, t(key), termOptions(key, ids), { required: true });
/** Every card of the kind prints it, so a blank would count as a 0 that nobody meant. */
const needed = (setting: Setting): Setting => ({ ...setting, required: true });

const optional = (key: string, label: string, options: SelectOptions) =>
  choiceSetting(key, label, options, { optional: true });

/** Left blank, a card that is typed over a listed one keeps that card's abilities. */
function abilitySettings(kind: unknown): Setting[] {
  const listed = named(null, kind as Card["kind"]).filter(([id]) => id in printed.texts);
  const like = optional(
    "abilities.like",
    t("like"),
    listed.toSorted(([a], [b]) => a.localeCompare(b)),
  );
  if (kind !== "creature") return [like];
  const own = (key: Label, options: SelectOptions) => optional(`abilities.${key}`, t(key), options);
  const amount = (key: Label) => cardCount(`abilities.${key}`, t(key));
  const foes = printed.foes.map((id): [string, string] => [id, foeName(id)]);
  const elements = termOptions("element", printed.elements);
  const classes = termOptions("trait", printed.classes);
  const sizes = printed.sizes.map((id): [string, string] => [id, id]);
  return [
    optional("size", t("size"), sizes),
    ...[0, 1].map((at) => optional(`classes.${at}`, t(at ? "second_class" : "class"), classes)),
    like,
    amount("bonus"),
    amount("command_bonus"),
    own("bonus_against", foes),
    own("destroys", foes),
    ...[own("attack", elements), amount("area"), own("area_element", elements)],
    flagSetting("abilities.bars_channeling", t("bars_channeling")),
    ...printed.harms.map((id) =>
      flagSetting(
        `immune_to.${id}`,
        capitalised(term("gist", "immune_harm", { harm: term("harm", id) })),
      ),
    ),
  ];
}

/** The values that most cards of a kind have, and those that few do. */
function settingsOf(kind: unknown): [usual: Setting[], rare: Setting[]] {
  const ground = [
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
      [colour, number("vitality"), number("off_colour")].map(needed),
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
    return [[...values, ...draw].map(needed), [receives]];
  }
  if (kind === "stronghold") {
    return [
      [needed(number("defence")), number("ranged_bonus"), flagSetting("rolls", t("rolls"))],
      ground,
    ];
  }
  return kind === "terrain"
    ? [ground, [number("up_number")]]
    : [[number("up_number"), command], []];
}

function flattened({ terrain_bonus, abilities, classes, ...card }: Card): Values {
  const values: Values = { ...card, doubtful: undefined, has_text: card.has_text ?? true };
  for (const [id, bonus] of Object.entries(terrain_bonus ?? {}))
    values[`terrain_bonus.${id}`] = bonus;
  const { immune_to = [], ...own } = abilities ?? {};
  for (const [key, value] of Object.entries(own)) values[`abilities.${key}`] = value || undefined;
  for (const id of immune_to) values[`immune_to.${id}`] = true;
  for (const [at, id] of (classes ?? []).entries()) values[`classes.${at}`] = id;
  for (const list of LISTS) {
    delete values[list];
    for (const id of card[list] ?? []) values[`${list}.${id}`] = true;
  }
  return values;
}

function assembled(values: Values): Card {
  const { immune_to, abilities, ...card } = unflatten(values);
  const ticked = (flags: unknown) =>
    Object.entries(flags ?? {}).flatMap(([id, on]) => (on ? id : []));
  for (const list of LISTS) card[list] = ticked(card[list]);
  card.classes = Object.values(card.classes ?? {});
  if (ticked(abilities).length + ticked(immune_to).length > 0) {
    card.abilities = { ...(abilities as Values), immune_to: ticked(immune_to) };
  }
  return card as Card;
}

/** How typed values are taken away. A card that is in play cannot be deleted. */
export type Removal = { kind: "delete" | "reset"; run: () => void } | { kind: "in_play" };

interface Props {
  /** What the phone keeps a half-filled form under. */
  subject: string;
  card: Card;
  /** What it may be. With none, anything. */
  kinds: string[];
  removal?: Removal;
  onSave: (card: Card) => Promise<boolean>;
  onClose: () => void;
}

export function CardEditor({ subject, card, kinds, removal, onSave, onClose }: Props) {
  const [unsaved, setUnsaved] = useFormState<Values | null>(`card.${subject}`, null);
  const [isResumed, setResumed] = useState(unsaved !== null);
  const values = unsaved ?? flattened(card);
  const [usual, rare] = settingsOf(values.kind);
  const canBe = kinds.length > 0 ? kinds : printed.kinds;
  const save = async () => {
    if (await onSave(assembled(values))) setUnsaved(null);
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
        {fields([...(card.edition || canBe.length === 1 ? [] : [choice("kind", canBe)]), ...usual])}
        <details>
          <summary>{t("more_values")}</summary>
          {fields([...rare, flagSetting("has_text", t("with_text"))])}
        </details>
        <details>
          <summary>{t("abilities")}</summary>
          {fields(abilitySettings(values.kind))}
        </details>
        {isResumed && (
          <button type="button" onClick={startAgain}>
            {t("discard_typing")}
          </button>
        )}
        {removal && <Removing name={card.name} removal={removal} />}
        <button type="submit" class="primary pinned">
          {t("save_card")}
        </button>
      </Form>
    </Sheet>
  );
}

function Removing({ name, removal }: { name: string; removal: Removal }) {
  const [asking, setAsking] = useState(false);
  if (removal.kind === "in_play") return <small>{t("in_play_note")}</small>;
  const label = t(`${removal.kind}_card`);
  return (
    <>
      <button type="button" class="danger" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <ConfirmSheet
          title={name}
          label={label}
          onConfirm={removal.run}
          onClose={() => setAsking(false)}
        >
          <p>{t(`${removal.kind}_note`)}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
