import { useState } from "preact/hooks";
import { Row, SearchInput } from "../../../../ui/controls";
import { Sheet } from "../../../../ui/Sheet";
import { search } from "../../../../ui/search";
import { language, term } from "../../../../words";
import { isInPlay } from "../../expansion";
import { type MarsState, printed } from "../../model";
import { t } from "../words";
import { eventName, formatSentence, type GlobalEvent, partyName } from "./model";

/** With no state, the events of the expansions chosen for the next game. */
export function eventsIn(state: MarsState | null): GlobalEvent[] {
  return printed.global_events
    .filter(({ needs }) => needs.every((id) => isInPlay(id, state)))
    .toSorted((a, b) => eventName(a.id).localeCompare(eventName(b.id), language.value));
}

interface Props {
  title: string;
  events: GlobalEvent[];
  /** Listed last, since they should no longer be in the deck. */
  seen?: string[];
  onPick: (event: string) => void;
  onClose: () => void;
}

/** Rows show both titles and the parties, since the Japanese names are our own. */
export function EventSearch({ title, events, seen = [], onPick, onClose }: Props) {
  const [query, setQuery] = useState("");
  const namesOf = ({ id }: GlobalEvent) => ({
    names: [eventName(id), term("headline", id), id],
  });
  const found = query.trim() ? search(events, query, namesOf) : events;
  const shown = found.toSorted((a, b) => Number(seen.includes(a.id)) - Number(seen.includes(b.id)));
  return (
    <Sheet title={title} onClose={onClose} tall>
      <SearchInput autofocus label={t("either_title")} value={query} onText={setQuery} />
      {shown.length === 0 && <p role="status">{t("no_match")}</p>}
      {shown.map(({ id, revealed, current, gist }) => (
        <Row
          key={id}
          dim={seen.includes(id)}
          note={`${term("headline", id)} · ${partyName(revealed)} → ${partyName(current)} · ${formatSentence(gist)}`}
          onClick={() => {
            onClose();
            onPick(id);
          }}
        >
          {eventName(id)}
        </Row>
      ))}
    </Sheet>
  );
}
