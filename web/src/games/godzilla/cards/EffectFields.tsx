import { limitAt } from "../../../table/model/limits";
import { Stepper, Toggle } from "../../../ui/controls";
import { term } from "../../../words";
import { amountsIn, type Effects, printed } from "../model";
import { t } from "../words";

interface Props {
  effects: Effects;
  /** A card's amounts may differ from one play to the next. */
  onCard?: boolean;
  onChange: (effects: Effects) => void;
}

export function EffectFields({ effects, onCard, onChange }: Props) {
  const flag = (key: "each_opponent" | "varies") => (
    <Toggle
      label={t(key)}
      on={effects[key]}
      onChange={(on) => onChange({ ...effects, [key]: on })}
    />
  );
  return (
    <div class="stack clash-effects">
      {printed.effects.map((effect) => (
        <Stepper
          key={effect}
          label={term("effect", effect)}
          value={effects[effect]}
          most={limitAt(`state.box.cards.*.effects.${effect}`).most}
          onChange={(amount) => onChange({ ...effects, [effect]: amount })}
        />
      ))}
      {printed.hostile_effects.some((effect) => effects[effect]) && flag("each_opponent")}
      {onCard && amountsIn(effects).length > 0 && flag("varies")}
    </div>
  );
}
