import { limitAt } from "../../../table/model/limits";
import { Stepper } from "../../../ui/controls";
import { Select, termOptions } from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { InsectaIcon } from "../icons";
import { type Grant, printed } from "../model";
import { t } from "../words";

const MOST_ICONS = 9;

export function describeGrant(grant: Grant | undefined): string {
  if (!grant) return t("not_entered");
  const counted = (name: string, count = 0) => (count > 1 ? `${name} ×${count}` : count && name);
  const parts = [
    grant.points && t("vp", { points: grant.points }),
    counted(t("fragment"), grant.fragments),
    ...printed.actions.map((action) => counted(term("action", action), grant[action])),
    ...(grant.searches ?? []).map((each) => t("search_in", { continent: term("continent", each) })),
    grant.note,
  ];
  return parts.filter(Boolean).join(", ") || t("nothing");
}

/** Decoration: put `describeGrant` beside it, seen or unseen. */
export function GrantIcons({ grant }: { grant: Grant | undefined }) {
  return (
    <span class="insecta-grant" aria-hidden="true">
      {!grant && "?"}
      {grant?.points ? t("vp", { points: grant.points }) : null}
      {(["fragments", ...printed.actions] as const).map((gain) =>
        Array.from({ length: Math.min(grant?.[gain] ?? 0, MOST_ICONS) }, (_, at) => (
          <InsectaIcon key={`${gain}${at}`} of={gain} />
        )),
      )}
      {(grant?.note || grant?.searches?.[0]) && "…"}
    </span>
  );
}

interface FieldProps {
  grant: Grant;
  onChange: (grant: Grant) => void;
}

export function isBlank(grant: Grant): boolean {
  return describeGrant(grant) === t("nothing");
}

/** Each tap adds an icon, as the player reads them off the tile. */
export function ActionFields(props: FieldProps & { onNothing: () => void }) {
  const { grant, onChange, onNothing } = props;
  const blank = isBlank(grant);
  return (
    <div class="insecta-actions" data-repeats>
      {printed.actions.map((action) => (
        <button
          type="button"
          key={action}
          disabled={grant[action] === MOST_ICONS}
          onClick={() => onChange({ ...grant, [action]: (grant[action] ?? 0) + 1 })}
        >
          <InsectaIcon of={action} />
          {term("action", action)}
          {grant[action] ? <b class="insecta-count">{grant[action]}</b> : null}
        </button>
      ))}
      <button
        type="button"
        key={blank}
        class="dim"
        onClick={() => (blank ? onNothing() : onChange({}))}
      >
        {t(blank ? "gives_nothing" : "clear")}
      </button>
    </div>
  );
}

export function PointFields({ grant, onChange }: FieldProps) {
  return (
    <>
      {(["points", "fragments"] as const).map((gain) => (
        <Stepper
          key={gain}
          label={term("action", gain)}
          value={grant[gain] ?? 0}
          most={limitAt(`state.box.ladders.*.bonuses.*.${gain}`).most}
          onChange={(count) => onChange({ ...grant, [gain]: count })}
        />
      ))}
    </>
  );
}

export function EffectFields({ grant, onChange }: FieldProps) {
  return (
    <>
      <Select
        optional
        label={t("search")}
        options={termOptions("continent", printed.continents)}
        value={grant.searches?.[0]}
        onChange={(continent) => onChange({ ...grant, searches: continent ? [continent] : [] })}
      />
      <input
        aria-label={t("other_effect")}
        placeholder={t("other_effect")}
        maxLength={80}
        value={grant.note ?? ""}
        onInput={(event) => onChange({ ...grant, note: event.currentTarget.value })}
      />
    </>
  );
}

interface Props extends FieldProps {
  /** An action space has only actions. */
  iconsOnly?: boolean;
  onDone: (grant: Grant) => void;
}

export function GrantEditor({ iconsOnly, onDone, ...fields }: Props) {
  const { grant } = fields;
  const blank = isBlank(grant);
  return (
    <>
      <ActionFields {...fields} onNothing={() => onDone({})} />
      {!iconsOnly && <PointFields {...fields} />}
      {!iconsOnly && <EffectFields {...fields} />}
      <div class="columns pinned">
        <button type="button" class="primary" disabled={blank} onClick={() => onDone(grant)}>
          {blank ? t("tap_what_it_gives") : t("done_with", { what: describeGrant(grant) })}
        </button>
      </div>
    </>
  );
}
