import { limitAt } from "../../../table/model/limits";
import { Stepper, Toggle } from "../../../ui/fields";
import { term } from "../../../words";
import { EFFECTS, type Effects, HOSTILE_EFFECTS } from "../model";
import { m } from "../words";

interface Props {
  effects: Effects;
  /** A card's amounts may differ from one play to the next. */
  onCard?: boolean;
  onChange: (effects: Effects) => void;
}

export function EffectFields({ effects, onCard, onChange }: Props) {
  const flag = (key: "each_opponent" | "varies") => (
    <Toggle
      label={m(key)}
      on={effects[key]}
      onChange={(on) => onChange({ ...effects, [key]: on })}
    />
  );
  return (
    <div class="stack clash-effects">
      {EFFECTS.map((effect) => (
        <Stepper
          key={effect}
          label={term("effect", effect)}
          value={effects[effect]}
          most={limitAt(`state.box.cards.*.effects.${effect}`).most}
          onChange={(amount) => onChange({ ...effects, [effect]: amount })}
        />
      ))}
      {HOSTILE_EFFECTS.some((effect) => effects[effect]) && flag("each_opponent")}
      {onCard && EFFECTS.some((effect) => effects[effect]) && flag("varies")}
    </div>
  );
}
