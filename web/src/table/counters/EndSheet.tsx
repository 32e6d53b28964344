import { useEffect, useState } from "preact/hooks";
import { answer, Unreachable } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { useLoaded } from "../../ui/useLoaded";
import { forgetTyped, useTyped } from "../../ui/useTyped";
import { t } from "../../words";
import { useTable } from "../session/context";
import type { Session } from "../session/session";

type ScoreSheet = Schemas["Sheet"];

interface Known {
  sheet?: ScoreSheet;
  seen: number;
}

/** Never from a kept copy: old figures would pass for the final ones. */
async function knownOf(session: Session): Promise<Known> {
  const seen = session.revision;
  const query = { player: "p1", types: ["hand_in_sheet"], before: session.past.value?.at.revision };
  const asking = session.api.GET("/tables/{id}/options", { params: { ...session.params, query } });
  const move = (await answer(asking).catch(() => null))?.offers[0]?.move;
  return { sheet: move?.type === "hand_in_sheet" ? move.sheet : undefined, seen };
}

/** The game's score sheet, filled in with what the counters know. Handing it in ends the game. */
export function EndSheet({ onClose }: { onClose: () => void }) {
  const { session, drafts } = useTable();
  const canCatchUp = session.connected.value || session.judgesItself;
  const isBehind = canCatchUp && drafts.runs.pending.value.length > 0;
  useEffect(() => drafts.runs.close(), []);
  const known = useLoaded(async () => (isBehind ? undefined : knownOf(session)), [isBehind]).value;

  // What was typed outlives the sheet, but not a change to the figures that it started from.
  const [basis, setBasis] = useTyped("sheet_basis", "");
  const { state, ui } = session;
  const others = [state.missing_figures, ui.counters?.sheetReads?.(state)].filter(Boolean);
  const now = known?.sheet
    ? [known.sheet, ...others].map((it) => JSON.stringify(it)).join()
    : basis;
  useEffect(() => {
    if (now === basis) return;
    forgetTyped();
    setBasis(now);
  }, [now]);

  return (
    <Sheet tall title={t("end_game")} onClose={onClose}>
      {known && now === basis ? (
        <Filling known={known} onClose={onClose} />
      ) : (
        <p role="status">{t("loading")}</p>
      )}
    </Sheet>
  );
}

function Filling({ known, onClose }: { known: Known; onClose: () => void }) {
  const { session, drafts } = useTable();
  const [sheet, setSheet] = useState(known.sheet as ScoreSheet);
  const handIn = async () => {
    // Scored first, so that a fault is shown at its field.
    const request = { params: { path: { game: session.game } }, body: sheet };
    await answer(session.api.POST("/games/{game}/scores", request)).catch((error) => {
      if (!(error instanceof Unreachable)) throw error;
    });
    onClose();
    drafts.begin({ type: "hand_in_sheet", sheet }, { seen: known.seen });
  };
  return (
    <Form onSubmit={handIn}>
      <small>{t(known.sheet ? "sheet_filled_in" : "sheet_not_filled_in")}</small>
      <session.ui.ScoreForm
        names={session.players.map((player) => session.nameOf(player))}
        known={known.sheet}
        onChange={setSheet}
      />
      <button type="submit" class="primary pinned">
        {t("add_up")}
      </button>
    </Form>
  );
}
