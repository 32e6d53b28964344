import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { limitAt } from "../../../table/model/limits";
import { Button, Collapsible, SubmitButton, TextInput, Toggle } from "../../../ui/controls";
import { Form } from "../../../ui/forms/Form";
import { type Setting, SettingFields } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Token } from "../icons/Token";
import { tagsIn } from "../inPlay";
import { type Face, printed, type Tag, useMars } from "../model";
import { t } from "../words";
import {
  actionPriceField,
  costField,
  draftFrom,
  effectFields,
  faceFrom,
  mayHaveAction,
  scoringFields,
} from "./faceFields";
import { type FaceDraft, type Kinds, useFaceDraft } from "./unlistedCards";

interface FormProps {
  /** Resolves to true if the card was entered. Otherwise the form stays open. */
  onDone: (face: Face) => Promise<boolean>;
  onClose: () => void;
}

/** The form for a new unlisted card. `query` is the search text that did not find it. */
export function NewCardForm({
  query,
  kinds,
  ...rest
}: FormProps & { query: string; kinds: Kinds }) {
  const { draft, isResumed, change, startBlank } = useFaceDraft(query, kinds);
  return (
    <Sheet tall title={t("unknown_card")} onClose={rest.onClose}>
      {isResumed && <Button onClick={startBlank}>{t("another_card")}</Button>}
      <FaceForm key={isResumed} {...{ draft, kinds, change }} {...rest} />
    </Sheet>
  );
}

/** The same form, to correct a card that was entered earlier. */
export function FaceCorrection(props: FormProps & { face: Face; children?: ComponentChildren }) {
  const { face, children, ...rest } = props;
  const [draft, setDraft] = useState(() => draftFrom(face));
  const colours: Kinds = printed.project_kinds;
  return (
    <Sheet tall title={t("correct", { card: face.name })} onClose={rest.onClose}>
      {children}
      <FaceForm
        draft={draft}
        kinds={colours.includes(face.kind) ? colours : [face.kind]}
        change={(part) => setDraft({ ...draft, ...part })}
        {...rest}
      />
    </Sheet>
  );
}

interface DraftProps {
  draft: FaceDraft;
  change: (part: Partial<FaceDraft>) => void;
}

/** Only the name, cost and colour are required. The other fields start collapsed. */
function FaceForm({
  draft,
  kinds,
  change,
  onDone,
  onClose,
}: FormProps & DraftProps & { kinds: Kinds }) {
  const { state } = useMars();
  const [initial] = useState(draft);
  const isFilled = (settings: Setting[]) => settings.some(({ key }) => initial.values[key]);
  const fields = (settings: Setting[]) => (
    <SettingFields
      settings={settings}
      values={draft.values}
      onChange={(values) => change({ values })}
    />
  );
  const [immediate, points] = [effectFields(state, "", draft), scoringFields(state, draft)];
  const colours = kinds.length > 1 ? kinds.filter((kind) => kind !== "corporation") : [];
  const submit = async () => {
    if (await onDone(faceFrom(draft))) onClose();
  };

  return (
    <Form onSubmit={submit}>
      <TextInput
        required
        maxLength={40}
        label={t("card_name")}
        value={draft.name}
        onText={(text) => change({ name: text })}
      />
      {colours.length > 0 && (
        <div class="segments">
          {colours.map((kind) => (
            <Button key={kind} aria-pressed={kind === draft.kind} onClick={() => change({ kind })}>
              {t(`kind_${kind}`)}
            </Button>
          ))}
        </div>
      )}
      {fields([costField(draft)])}
      <Section title={t("tags")} open={initial.tags.length > 0}>
        <TagButtons {...{ draft, change }} />
      </Section>
      <Section title={t("scoring")} open={isFilled(points)}>
        {fields(points)}
      </Section>
      <Section title={t("at_once")} open={isFilled(immediate)}>
        <small>{t("minus_note")}</small>
        {fields(immediate)}
      </Section>
      {mayHaveAction(draft) && (
        <Toggle
          label={t("has_action")}
          on={Boolean(draft.hasAction)}
          onChange={(hasAction) => change({ hasAction })}
        />
      )}
      {mayHaveAction(draft) && draft.hasAction && (
        <Section title={t("action")} open>
          {fields([actionPriceField()])}
          <small>{t("minus_note")}</small>
          {fields(effectFields(state, "action.", draft))}
        </Section>
      )}
      <small>{t("unlisted_card_note")}</small>
      <SubmitButton class="pinned">{t("continue")}</SubmitButton>
    </Form>
  );
}

function Section(props: ComponentProps<typeof Collapsible>) {
  return <Collapsible aria-label={props.title} {...props} />;
}

function TagButtons({ draft: { tags }, change }: DraftProps) {
  const { state } = useMars();
  const copies = (tag: Tag) => tags.filter((other) => other === tag).length;
  // A second tap adds the tag again, and a third removes both.
  const toggle = (tag: Tag) =>
    change({
      tags:
        copies(tag) < 2 && tags.length < limitAt("face.tags").most
          ? [...tags, tag]
          : tags.filter((other) => other !== tag),
    });
  return (
    <div class="segments pickers">
      {tagsIn(state).map((tag) => (
        <Button key={tag} aria-pressed={copies(tag) > 0} onClick={() => toggle(tag)}>
          <Token shape="tag" of={tag} />
          {term("tag", tag)}
          {copies(tag) > 1 && " ×2"}
        </Button>
      ))}
    </div>
  );
}
