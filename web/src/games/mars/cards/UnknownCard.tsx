import type { Schemas } from "../../../api/types";
import { countsIn, findLimit, limitAt } from "../../../table/model/limits";
import { Form } from "../../../ui/Form";
import { count, nested, type Setting, SettingFields, type Values } from "../../../ui/Setting";
import { Sheet } from "../../../ui/Sheet";
import { t, term } from "../../../words";
import { labelOf } from "../describe";
import { cardResourcesIn, tagsIn, tracksIn } from "../inPlay";
import { type MarsState, printed, type Tag, tileName, useMars } from "../model";
import { m } from "../words";
import { usePromo } from "./typedCards";

type Face = Schemas["MarsFaceInput"];

const TILES = ["ocean", "greenery", "city", "special"] as const;
const faceCount = countsIn("face");

function effects(state: MarsState): Setting[] {
  return [
    ...printed.resources.flatMap((resource) =>
      [`stock.${resource}`, `production.${resource}`].map((key) =>
        faceCount(key, labelOf(key) ?? key),
      ),
    ),
    faceCount("terraform_rating", term("part", "terraform_rating")),
    faceCount("draw", m("cards_drawn")),
    ...tracksIn(state)
      .filter(({ id }) => findLimit(`face.${id}`))
      .map(({ id }) => faceCount(id, m("steps_of", { what: term("parameter", id) }))),
    ...TILES.map((tile) =>
      count(`tiles.${tile}`, m("tiles_of", { tile: tileName(tile) }), limitAt("face.tiles")),
    ),
  ];
}

function figures(state: MarsState): Setting[] {
  return [
    faceCount("cost", m("cost"), { required: true }),
    faceCount("points", m("points")),
    {
      key: "holds",
      label: m("holds"),
      kind: "choice",
      optional: true,
      options: cardResourcesIn(state).map((id) => [id, term("resource", id)]),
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
  const { state } = useMars();
  const { promo, isResumed, change, startAfresh } = usePromo(sought);
  const { name, kind, tags, values } = promo;
  const setValues = (values: Values) => change({ values });
  const copies = (tag: Tag) => tags.filter((each) => each === tag).length;
  // A second tap gives the card that tag twice, and a third takes it off.
  const toggle = (tag: Tag) =>
    change({
      tags:
        copies(tag) < 2 && tags.length < limitAt("face.tags").most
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
          {printed.project_kinds.map((each) => (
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
        <SettingFields settings={figures(state)} values={values} onChange={setValues} />
        <fieldset class="segments pickers">
          <legend>{m("tags")}</legend>
          {tagsIn(state).map((tag) => (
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
          settings={inert ? [] : effects(state)}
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
