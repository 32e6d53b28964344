import type { Entry } from "../../../../api/types";
import { ChangeList } from "../../../../table/entries/ChangeList";
import { parseKey } from "../../../../table/model/changes";
import { useTableData } from "../../../../table/session/context";
import type { Session } from "../../../../table/session/session";
import { Button } from "../../../../ui/controls";
import type { PlayerProps } from "../../expansion";
import { SheetButton } from "../../forms/SheetButton";
import { useMars } from "../../model";
import { Waiting } from "../../turn/Waiting";
import { t } from "../words";
import { EventForecasts } from "./EventForecasts";
import { EventSearch, eventsIn } from "./EventSearch";
import { eventName, turmoilOf } from "./model";

// The screens of the Turmoil step. The first player makes both of its moves.

export function GlobalEventPhase({ player }: PlayerProps) {
  const { state, enter } = useMars();
  const { current } = turmoilOf(state).events;
  return (
    <>
      {state.active_player === player ? (
        <Button primary onClick={() => enter({ type: "resolve_event", player })}>
          {current ? t("resolve", { event: eventName(current) }) : t("revise")}
        </Button>
      ) : (
        <Waiting />
      )}
      <EventForecasts places={["current"]} />
    </>
  );
}

export function NewGovernmentPhase({ player }: PlayerProps) {
  const { state, enter } = useMars();
  const { current, coming, distant, discarded } = turmoilOf(state).events;
  if (state.active_player !== player) return <Waiting />;
  return (
    <SheetButton class="primary" label={t("turn_up")}>
      {(close) => (
        <EventSearch
          title={t("which_event")}
          events={eventsIn(state).filter(({ id }) => ![current, coming, distant].includes(id))}
          seen={discarded}
          onPick={(event) => enter({ type: "reveal_event", player, event })}
          onClose={close}
        />
      )}
    </SheetButton>
  );
}

const MOVES_BY_PHASE = {
  new_government: ["resolve_event"],
  research: ["resolve_event", "reveal_event"],
};
/** Enough to cover the step, every player's research and a few undos. */
const ENTRIES_BACK = 20;

/** The latest entries of these move types. Entries before an amendment may be outdated. */
async function latestEntries(session: Session, types: string[]): Promise<Entry[]> {
  if (session.past.value) return [];
  const recent = await session.entriesSince(Math.max(session.revision - ENTRIES_BACK, 0));
  const entries = recent.slice(recent.findLastIndex(({ kind }) => kind === "amendment") + 1);
  return types.flatMap(
    (type) => entries.findLast(({ kind, move }) => kind === "move" && move?.type === type) ?? [],
  );
}

/** What this player gained and lost in the step. Shown until the action phase. */
export function StepChanges({ player }: PlayerProps) {
  const { phase } = useMars().state;
  return phase in MOVES_BY_PHASE ? (
    <LatestChanges player={player} types={MOVES_BY_PHASE[phase as keyof typeof MOVES_BY_PHASE]} />
  ) : null;
}

function LatestChanges({ player, types }: { player: string; types: string[] }) {
  const entries = useTableData((session) => latestEntries(session, types), [types]).value ?? [];
  const changes = entries
    .flatMap((entry) => entry.explanation?.changes ?? [])
    .filter(({ key }) => parseKey(key).player === player);
  if (changes.length === 0) return null;
  return (
    <section aria-label={t("from_the_step")}>
      <h2>{t("from_the_step")}</h2>
      <ChangeList changes={changes} />
    </section>
  );
}
