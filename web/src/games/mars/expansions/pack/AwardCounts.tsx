import { useState } from "preact/hooks";
import { stateCount } from "../../../../table/model/limits";
import { Button, SubmitButton } from "../../../../ui/controls";
import { Form } from "../../../../ui/forms/Form";
import { SettingFields, type Values } from "../../../../ui/forms/Setting";
import { Sheet } from "../../../../ui/Sheet";
import { nameOf } from "../../milestones_awards/inPlay";
import { useMars } from "../../model";
import { t } from "../../words";

export function figureKey(award: string, player: string): string {
  return `unlisted_awards.${award}.figures.${player}`;
}

/** The score is not final until the players have counted each unlisted award that was funded. */
export function AwardCounts() {
  const { session, state } = useMars();
  const [open, setOpen] = useState<string | null>(null);
  const uncounted = Object.entries(state.unlisted_awards).filter(
    ([id, { figures }]) => state.awards[id] && session.players.some((seat) => !(seat in figures)),
  );
  return (
    <>
      {uncounted.map(([id, { name }]) => (
        <Button key={id} class="banner" onClick={() => setOpen(id)}>
          {t("count", { award: name })}
        </Button>
      ))}
      {open && <CountSheet award={open} onClose={() => setOpen(null)} />}
    </>
  );
}

function CountSheet({ award, onClose }: { award: string; onClose: () => void }) {
  const { session, state, writer } = useMars();
  const [values, setValues] = useState<Values>({});
  const settings = session.players.map((player) =>
    stateCount(figureKey(award, player), session.nameOf(player), { required: true }),
  );
  const submit = () => {
    onClose();
    writer.adjust(settings.map(({ key }) => ({ op: "set", key, value: values[key] })));
  };
  return (
    <Sheet title={t("count", { award: nameOf("award", award, state) })} onClose={onClose}>
      <Form onSubmit={submit}>
        <SettingFields settings={settings} values={values} onChange={setValues} />
        <SubmitButton>{t("done")}</SubmitButton>
      </Form>
    </Sheet>
  );
}
