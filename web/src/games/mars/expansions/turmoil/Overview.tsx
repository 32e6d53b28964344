import { Button } from "../../../../ui/controls";
import { Sheet } from "../../../../ui/Sheet";
import { SheetButton } from "../../../../ui/SheetButton";
import { useMars } from "../../model";
import { t } from "../words";
import { Committee } from "./Committee";
import { EventForecasts } from "./EventForecasts";
import { eventName, partyName, turmoilOf } from "./model";

export function Overview() {
  return (
    <>
      <Committee state={useMars().state} />
      <EventForecasts />
    </>
  );
}

/** One line with the ruling party and the next event. A tap opens the overview. */
export function StatusLine() {
  const { state } = useMars();
  const { ruling_party, events } = turmoilOf(state);
  const place = events.current && state.phase !== "new_government" ? "current" : "coming";
  const event = events[place];
  return (
    <SheetButton
      class={`status-line ${ruling_party}`}
      label={
        <span>
          <b>{t("rules", { party: partyName(ruling_party) })}</b>
          {event && <small class="abridged">{`${t(place)}: ${eventName(event)}`}</small>}
        </span>
      }
    >
      {(close) => (
        <Sheet title={t("committee")} onClose={close}>
          <Overview />
          <Button onClick={close}>{t("close")}</Button>
        </Sheet>
      )}
    </SheetButton>
  );
}
