import { useEffect, useState } from "preact/hooks";
import { Row } from "../../../../ui/controls";
import { useFormState } from "../../../../ui/forms/useFormState";
import type { ExpansionSetupProps } from "../../expansion";
import { t } from "../words";
import { EventSearch, eventsIn } from "./EventSearch";
import { eventName } from "./model";

const DEALT = ["coming", "distant"] as const;
type Place = (typeof DEALT)[number];

/** These are dealt again for each game, so they are saved only with the form. */
export function FirstEvents({ onChange }: ExpansionSetupProps) {
  const [saved, setSaved] = useFormState<Partial<Record<Place, string>>>("global_events", {});
  const [picking, setPicking] = useState<Place | null>(null);
  const events = eventsIn(null);
  const dealt = DEALT.map((place) => events.find(({ id }) => id === saved[place])?.id);
  useEffect(
    () =>
      onChange(dealt.every(Boolean) ? { global_events: dealt as string[] } : t("events_missing")),
    [dealt.join()],
  );
  return (
    <>
      {DEALT.map((place, index) => (
        <Row key={place} note={t(`${place}_event`)} onClick={() => setPicking(place)}>
          {dealt[index] ? eventName(dealt[index]) : t("tap_to_name")}
        </Row>
      ))}
      {picking && (
        <EventSearch
          title={t(`${picking}_event`)}
          events={events.filter(({ id }) => id === saved[picking] || !dealt.includes(id))}
          onPick={(event) => setSaved({ ...saved, [picking]: event })}
          onClose={() => setPicking(null)}
        />
      )}
    </>
  );
}
