import { useState } from "preact/hooks";
import { Button, Toggle } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { Sheet } from "../../../ui/Sheet";
import { describeEffects, type Effects, noEffects } from "../model";
import { t } from "../words";
import { EffectFields } from "./EffectFields";

interface Props {
  title: string;
  /** The Enhancement that has the effect, and may be discarded for it. */
  card?: string;
  /** The effect is printed on a mat and saved in the box. It may be one that the form lacks. */
  isPrinted?: boolean;
  onDone: (effects: Effects, discarding?: string) => Promise<boolean>;
  onClose: () => void;
}

export function EffectSheet({ title, card, isPrinted, onDone, onClose }: Props) {
  const [effects, setEffects, forget] = useFormState(
    `effects.${isPrinted ? "mat" : (card ?? "")}`,
    noEffects(),
  );
  const [discards, setDiscards] = useState(false);
  const done = async () => {
    if (!(await onDone(effects, discards ? card : undefined))) return;
    // Remember a printed effect, in case this use is undone.
    if (!isPrinted) forget();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {card && <Toggle label={t("give_it_up")} on={discards} onChange={setDiscards} />}
      <EffectFields onCard={isPrinted} effects={effects} onChange={setEffects} />
      <div class="columns pinned">
        <Button
          primary
          disabled={!(isPrinted || discards || describeEffects(effects))}
          onClick={done}
        >
          {t("confirm")}
        </Button>
      </div>
    </Sheet>
  );
}
