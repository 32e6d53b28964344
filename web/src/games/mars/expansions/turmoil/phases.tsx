import type { Entry } from "../../../../api/types";
import { ChangeList } from "../../../../table/entries/ChangeList";
import { parseKey } from "../../../../table/model/changes";
import { useTableData } from "../../../../table/session/context";
import type { Session } from "../../../../table/session/session";
import { Checklist } from "../../../../ui/Checklist";
import { Button } from "../../../../ui/controls";
import { SheetButton } from "../../../../ui/SheetButton";
import type { Phase, PlayerProps } from "../../expansion";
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

const MOVES_BY_PHASE: Partial<Record<Phase, string[]>> = {
  new_government: ["resolve_event"],
  research: ["resolve_event", "reveal_event"],
};
/** Enough to cover the step, every player's research and a few undos. */
const ENTRIES_BACK = 20;

type StepMove = Pick<Entry, "revision" | "explanation">;

/** The latest move of each type. After an amendment, only the history has their current results. */
async function latestMoves(session: Session, types: string[]): Promise<StepMove[]> {
  if (session.past.value) return [];
  const latestOf = <M extends Pick<Entry, "move">>(moves: M[]) =>
    types.flatMap((type) => moves.findLast(({ move }) => move?.type === type) ?? []);
  const recent = await session.entriesSince(Math.max(session.revision - ENTRIES_BACK, 0));
  if (!recent.some(({ kind }) => kind === "amendment")) {
    return latestOf(recent.filter(({ kind }) => kind === "move"));
  }
  const replies = latestOf(await session.history()).map(({ revision }) =>
    session.get("/tables/{id}/steps", { revision }),
  );
  return (await Promise.all(replies)).flatMap(({ steps }) => steps);
}

/** What this player gained and lost in the step, and its checklist. Shown until the action phase. */
export function StepChanges({ player }: PlayerProps) {
  const { state, session } = useMars();
  const types = MOVES_BY_PHASE[state.phase];
  return types && !session.isWatching ? <StepSummary player={player} types={types} /> : null;
}

function StepSummary({ player, types }: { player: string; types: string[] }) {
  const moves = useTableData((session) => latestMoves(session, types), [types]).value ?? [];
  const changes = moves
    .flatMap(({ explanation }) => explanation?.changes ?? [])
    .filter(({ key }) => parseKey(key).player === player);
  const instructions = new Set(moves.flatMap(({ explanation }) => explanation?.instructions ?? []));
  return (
    <>
      {changes.length > 0 && (
        <section aria-label={t("from_the_step")}>
          <h2>{t("from_the_step")}</h2>
          <ChangeList changes={changes} />
        </section>
      )}
      {instructions.size > 0 && (
        <section aria-label={t("step_checklist")}>
          <h2>{t("step_checklist")}</h2>
          <Checklist name="turmoil_ticks" id={`${moves[0]?.revision}`} items={[...instructions]} />
        </section>
      )}
    </>
  );
}
