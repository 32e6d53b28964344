import type { Schemas } from "../../../api/types";
import { Form } from "../../../ui/Form";
import { count, nested, type Setting, SettingFields, type Values } from "../../../ui/Setting";
import { Sheet } from "../../../ui/Sheet";
import { t, term } from "../../../words";
import { labelOf } from "../describe";
import { PROJECT_KINDS, RESOURCES, TAGS, tileName } from "../model";
import { m } from "../words";
import { usePromo } from "./typedCards";

type Face = Schemas["MarsFaceInput"];
type Tag = (typeof TAGS)[number];

const TILES = ["ocean", "greenery", "city", "special"] as const;
const MOST_TAGS = 4;
const SIGNED = { least: -99, most: 99 };

function effects(): Setting[] {
  return [
    ...RESOURCES.flatMap((resource) =>
      [`stock.${resource}`, `production.${resource}`].map((key) =>
        count(key, labelOf(key) ?? key, SIGNED),
      ),
    ),
    count("terraform_rating", term("part", "terraform_rating"), SIGNED),
    count("draw", m("cards_drawn"), SIGNED),
    ...["temperature", "oxygen"].map((id) =>
      count(id, m("steps_of", { what: term("parameter", id) }), { most: 9 }),
    ),
    ...TILES.map((tile) =>
      count(`tiles.${tile}`, m("tiles_of", { tile: tileName(tile) }), { most: 3 }),
    ),
  ];
}

function figures(): Setting[] {
  const holds = ["animals", "microbes", "science", "fighters"];
  return [
    count("cost", m("cost"), { most: 99, required: true }),
    count("points", m("points"), SIGNED),
    {
      key: "holds",
      label: m("holds"),
      kind: "choice",
      optional: true,
      options: holds.map((id) => [id, term("resource", id)]),
    },
  ];
}

interface Props {
  /** What was typed in the search that did not find it. */
  sought: string;
  /** A card that is added by a correction has no effects to ask for. */
  inert?: boolean;
  /** Whether the card was entered. Until then the form stays. */
  onDone: (face: Face) => Promise<boolean>;
  onClose: () => void;
}

/** What is printed on a promo, or on a card from another expansion. */
export function UnknownCard({ sought, inert, onDone, onClose }: Props) {
  const { promo, isResumed, change, startAfresh } = usePromo(sought);
  const { name, kind, tags, values } = promo;
  const setValues = (values: Values) => change({ values });
  const copies = (tag: Tag) => tags.filter((each) => each === tag).length;
  // A second tap gives the card that tag twice, and a third takes it off.
  const toggle = (tag: Tag) =>
    change({
      tags:
        copies(tag) < 2 && tags.length < MOST_TAGS
          ? [...tags, tag]
          : tags.filter((each) => each !== tag),
    });

  const submit = async () => {
    const tiles = TILES.flatMap((tile) => Array(Number(values[`tiles.${tile}`] ?? 0)).fill(tile));
    const face = { ...nested(values), name: name.trim(), kind, tags, tiles } as Face;
    if (await onDone(face)) onClose();
  };

  return (
    <Sheet tall title={m("unknown_card")} onClose={onClose}>
      {isResumed && (
        <button type="button" onClick={startAfresh}>
          {m("another_card")}
        </button>
      )}
      <Form key={isResumed} onSubmit={submit}>
        <input
          required
          maxLength={40}
          aria-label={m("card_name")}
          placeholder={m("card_name")}
          value={name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <div class="segments">
          {PROJECT_KINDS.map((each) => (
            <button
              type="button"
              key={each}
              aria-pressed={each === kind}
              onClick={() => change({ kind: each })}
            >
              {m(`kind_${each}`)}
            </button>
          ))}
        </div>
        <SettingFields settings={figures()} values={values} onChange={setValues} />
        <fieldset class="segments pickers">
          <legend>{m("tags")}</legend>
          {TAGS.map((tag) => (
            <button
              type="button"
              key={tag}
              aria-pressed={copies(tag) > 0}
              onClick={() => toggle(tag)}
            >
              {term("tag", tag)}
              {copies(tag) > 1 && " ×2"}
            </button>
          ))}
        </fieldset>
        <SettingFields
          legend={m("at_once")}
          settings={inert ? [] : effects()}
          values={values}
          onChange={setValues}
        />
        <small>{m("unknown_note")}</small>
        <button type="submit" class="primary pinned">
          {t("continue")}
        </button>
      </Form>
    </Sheet>
  );
}
