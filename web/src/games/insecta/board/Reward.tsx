import { limitAt } from "../../../table/model/limits";
import { Button, Stepper, TextInput } from "../../../ui/controls";
import { Select, termOptions } from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import { printed, type Reward } from "../model";
import { t } from "../words";

const MAX_ICONS = 9;

export function describeReward(reward: Reward | undefined): string {
  if (!reward) return t("not_entered");
  const withCount = (name: string, count = 0) => (count > 1 ? `${name} ×${count}` : count && name);
  const parts = [
    reward.points && t("vp", { points: reward.points }),
    withCount(t("fragment"), reward.fragments),
    ...printed.actions.map((action) => withCount(term("action", action), reward[action])),
    ...(reward.searches ?? []).map((id) => t("search_in", { continent: term("continent", id) })),
    reward.note,
  ];
  return parts.filter(Boolean).join(", ") || t("nothing");
}

/** Hidden from screen readers, so put `describeReward` beside it. */
export function RewardIcons({ reward }: { reward: Reward | undefined }) {
  return (
    <span class="insecta-reward" aria-hidden="true">
      {!reward && "?"}
      {reward?.points ? t("vp", { points: reward.points }) : null}
      {(["fragments", ...printed.actions] as const).map((gain) =>
        Array.from({ length: Math.min(reward?.[gain] ?? 0, MAX_ICONS) }, (_, index) => (
          <GameIcon key={`${gain}${index}`} of={gain} />
        )),
      )}
      {(reward?.note || reward?.searches?.[0]) && "…"}
    </span>
  );
}

interface FieldProps {
  reward: Reward;
  onChange: (reward: Reward) => void;
}

export function isBlank(reward: Reward): boolean {
  return describeReward(reward) === t("nothing");
}

/** Each tap adds one action icon. */
export function ActionFields(props: FieldProps & { onNothing: () => void }) {
  const { reward, onChange, onNothing } = props;
  const blank = isBlank(reward);
  return (
    <div class="pairs insecta-actions" data-repeats>
      {printed.actions.map((action) => (
        <Button
          key={action}
          disabled={reward[action] === MAX_ICONS}
          onClick={() => onChange({ ...reward, [action]: (reward[action] ?? 0) + 1 })}
        >
          <GameIcon of={action} />
          {term("action", action)}
          {reward[action] ? <b class="insecta-count">{reward[action]}</b> : null}
        </Button>
      ))}
      <Button key={blank} dim onClick={() => (blank ? onNothing() : onChange({}))}>
        {t(blank ? "gives_nothing" : "clear")}
      </Button>
    </div>
  );
}

export function PointFields({ reward, onChange }: FieldProps) {
  return (
    <>
      {(["points", "fragments"] as const).map((gain) => (
        <Stepper
          key={gain}
          label={term("action", gain)}
          value={reward[gain] ?? 0}
          most={limitAt(`state.box.ladders.*.bonuses.*.${gain}`).most}
          onChange={(count) => onChange({ ...reward, [gain]: count })}
        />
      ))}
    </>
  );
}

export function EffectFields({ reward, onChange }: FieldProps) {
  return (
    <>
      <Select
        optional
        label={t("search")}
        options={termOptions("continent", printed.continents)}
        value={reward.searches?.[0]}
        onChange={(continent) => onChange({ ...reward, searches: continent ? [continent] : [] })}
      />
      <TextInput
        label={t("other_effect")}
        maxLength={80}
        value={reward.note ?? ""}
        onText={(text) => onChange({ ...reward, note: text })}
      />
    </>
  );
}

interface Props extends FieldProps {
  /** An action space has only actions. */
  iconsOnly?: boolean;
  onDone: (reward: Reward) => void;
}

export function RewardEditor({ iconsOnly, onDone, ...fields }: Props) {
  const { reward } = fields;
  const blank = isBlank(reward);
  return (
    <>
      <ActionFields {...fields} onNothing={() => onDone({})} />
      {!iconsOnly && <PointFields {...fields} />}
      {!iconsOnly && <EffectFields {...fields} />}
      <div class="columns pinned">
        <Button primary disabled={blank} onClick={() => onDone(reward)}>
          {blank ? t("tap_what_it_gives") : t("done_with", { what: describeReward(reward) })}
        </Button>
      </div>
    </>
  );
}
