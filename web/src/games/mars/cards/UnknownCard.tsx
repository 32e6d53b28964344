import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { limitAt } from "../../../table/model/limits";
import { Toggle } from "../../../ui/controls";
import { Form } from "../../../ui/forms/Form";
import { type Setting, SettingFields } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Token } from "../icons/Token";
import { tagsIn } from "../inPlay";
import { type Face, printed, type Tag, useMars } from "../model";
import { t } from "../words";
import { faceFrom, mayHaveAction, outcome, price, promoFrom, scoring } from "./faceFields";
import { type Kinds, type Promo, usePromo } from "./typedCards";

interface Entering {
  /** Whether the card was entered. Until then the form stays. */
  onDone: (face: Face) => Promise<boolean>;
  onClose: () => void;
}

/** A card that we do not list. `sought` was typed in the search that did not find it. */
export function UnknownCard({
  sought,
  kinds,
  ...rest
}: Entering & { sought: string; kinds: Kinds }) {
  const { promo, isResumed, change, startAfresh } = usePromo(sought, kinds);
  return (
    <Sheet tall title={t("unknown_card")} onClose={rest.onClose}>
      {isResumed && (
        <button type="button" onClick={startAfresh}>
          {t("another_card")}
        </button>
      )}
      <FaceForm key={isResumed} {...{ promo, kinds, change }} {...rest} />
    </Sheet>
  );
}

/** The same form for one that was entered before. */
export function FaceCorrection(props: Entering & { face: Face; children?: ComponentChildren }) {
  const { face, children, ...rest } = props;
  const [promo, setPromo] = useState(() => promoFrom(face));
  const colours: Kinds = printed.project_kinds;
  return (
    <Sheet tall title={t("correct", { card: face.name })} onClose={rest.onClose}>
      {children}
      <FaceForm
        promo={promo}
        kinds={colours.includes(face.kind) ? colours : [face.kind]}
        change={(part) => setPromo({ ...promo, ...part })}
        {...rest}
      />
    </Sheet>
  );
}

interface Editing {
  promo: Promo;
  change: (part: Partial<Promo>) => void;
}

/** A name, a price and a colour are enough. The rest is folded away until it is wanted. */
function FaceForm({
  promo,
  kinds,
  change,
  onDone,
  onClose,
}: Entering & Editing & { kinds: Kinds }) {
  const { state } = useMars();
  const [atFirst] = useState(promo);
  const isFilled = (settings: Setting[]) => settings.some(({ key }) => atFirst.values[key]);
  const fields = (settings: Setting[]) => (
    <SettingFields
      settings={settings}
      values={promo.values}
      onChange={(values) => change({ values })}
    />
  );
  const [atOnce, points] = [outcome(state, "", promo), scoring(state, promo)];
  const colours = kinds.length > 1 ? kinds.filter((kind) => kind !== "corporation") : [];
  const submit = async () => {
    if (await onDone(faceFrom(promo))) onClose();
  };

  return (
    <Form onSubmit={submit}>
      <input
        required
        maxLength={40}
        aria-label={t("card_name")}
        placeholder={t("card_name")}
        value={promo.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      {colours.length > 0 && (
        <div class="segments">
          {colours.map((kind) => (
            <button
              type="button"
              key={kind}
              aria-pressed={kind === promo.kind}
              onClick={() => change({ kind })}
            >
              {t(`kind_${kind}`)}
            </button>
          ))}
        </div>
      )}
      {fields([price(promo)])}
      <Fold title={t("tags")} open={atFirst.tags.length > 0}>
        <TagButtons {...{ promo, change }} />
      </Fold>
      <Fold title={t("scoring")} open={isFilled(points)}>
        {fields(points)}
      </Fold>
      <Fold title={t("at_once")} open={isFilled(atOnce)}>
        <small>{t("minus_note")}</small>
        {fields(atOnce)}
      </Fold>
      {mayHaveAction(promo) && (
        <Toggle
          label={t("has_action")}
          on={Boolean(promo.hasAction)}
          onChange={(hasAction) => change({ hasAction })}
        />
      )}
      {mayHaveAction(promo) && promo.hasAction && (
        <Fold title={t("action")} open>
          <small>{t("minus_note")}</small>
          {fields(outcome(state, "action.", promo))}
        </Fold>
      )}
      <small>{t("unlisted_card_note")}</small>
      <button type="submit" class="primary pinned">
        {t("continue")}
      </button>
    </Form>
  );
}

function Fold(props: { title: string; open: boolean; children: ComponentChildren }) {
  return (
    <details open={props.open} aria-label={props.title}>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

function TagButtons({ promo: { tags }, change }: Editing) {
  const { state } = useMars();
  const copies = (tag: Tag) => tags.filter((each) => each === tag).length;
  // A second tap gives the card that tag twice, and a third takes it off.
  const toggle = (tag: Tag) =>
    change({
      tags:
        copies(tag) < 2 && tags.length < limitAt("face.tags").most
          ? [...tags, tag]
          : tags.filter((each) => each !== tag),
    });
  return (
    <div class="segments pickers">
      {tagsIn(state).map((tag) => (
        <button type="button" key={tag} aria-pressed={copies(tag) > 0} onClick={() => toggle(tag)}>
          <Token shape="tag" of={tag} />
          {term("tag", tag)}
          {copies(tag) > 1 && " ×2"}
        </button>
      ))}
    </div>
  );
}
