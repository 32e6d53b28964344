import { useEffect, useState } from "preact/hooks";
import { Unreachable, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { SubmitButton } from "../../ui/controls";
import { Form } from "../../ui/forms/Form";
import type { Figures } from "../../ui/forms/PlayersFigures";
import { clearForms, useFormState } from "../../ui/forms/useFormState";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { isPending, type Write } from "../outbox/writes";
import { useTable, useTableData } from "../session/context";
import type { Session } from "../session/session";

type HandIn = Schemas["HandInSheet"];

/** The form's initial values. It is empty if the rules are unreachable. */
interface Prefill {
  offer?: HandIn;
  /** A sheet that is being replaced, or that a correction has reopened. */
  stored?: HandIn;
  seen?: number;
}

/** Never uses the cache: old figures would look like the final ones. */
async function loadPrefill(session: Session): Promise<Prefill> {
  const { revision: seen, state } = session;
  const past = session.past.value;
  const query = { player: "p1", types: ["hand_in_sheet"], before: past?.entry.revision };
  const { offers } = await session.get("/tables/{id}/options", query);
  const offer = offers[0]?.move as HandIn | undefined;
  const replaced = past?.op === "replace" ? past.entry.move : undefined;
  if (replaced?.type === "hand_in_sheet") return { offer, stored: replaced, seen };
  return { offer, stored: state.sheet ? offer : undefined, seen };
}

/** Each player's figures by dotted key, without the missing ones. */
function figuresOf({ sheet, missing }: HandIn): Figures {
  const flatten = (node: object, prefix = ""): [string, unknown][] =>
    Object.entries(node).flatMap(([key, value]) =>
      value?.constructor === Object ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
    );
  const columns = sheet.players.map((column, index) => {
    const isPresent = ([key]: [string, unknown]) =>
      !missing?.some((figure) => figure.player === `p${index + 1}` && figure.key === key);
    return Object.fromEntries(flatten(column).filter(isPresent));
  });
  return { ...columns };
}

/** The write's effect on the figures is not known yet. */
function isUnresolved(write: Write): boolean {
  return isPending(write) && !(write.waited && write.preview);
}

/** The score sheet, prefilled from the counters. Handing it in ends the game. */
export function EndSheet({ onClose }: { onClose: () => void }) {
  const { session } = useTable();
  const canCatchUp = session.connected.value || session.judgesLocally;
  const isBehind = canCatchUp && session.machine.writes.some(isUnresolved);
  useEffect(() => session.dispatch("endTapRun"), []);
  const loaded = useTableData(
    async () => (isBehind ? undefined : loadPrefill(session)),
    [isBehind],
  );
  const prefill = loaded.value ?? (loaded.error && {});

  // Typed values are saved across closing, but cleared if the sheet that they belong to changes.
  const [savedBasis, setSavedBasis] = useFormState("sheet_basis", "");
  const basis = `${session.past.value?.entry.revision ?? "now"} ${Boolean(session.state.sheet)}`;
  useEffect(() => {
    if (basis === savedBasis) return;
    clearForms();
    setSavedBasis(basis);
  }, [basis]);

  return (
    <Sheet tall title={t("end_game")} onClose={onClose}>
      {prefill && basis === savedBasis ? (
        <SheetForm key={basis} {...prefill} onClose={onClose} />
      ) : (
        <p role="status">{t("loading")}</p>
      )}
    </Sheet>
  );
}

function SheetForm({ offer, stored, seen, onClose }: Prefill & { onClose: () => void }) {
  const { session, writer } = useTable();
  const known = (stored ?? offer)?.sheet;
  const [sheet, setSheet] = useState(known as Schemas["Sheet"]);
  // An offer may be older than the state, so use the counts that match its figures.
  const counts = offer?.counts
    ? session.players.map((player) => offer.counts?.[player] ?? 0)
    : session.ui.counters?.sheetReads?.(session.state);
  const handIn = async () => {
    const { revision } = session;
    // Score it first, so that an error is shown at its field.
    const request = { params: { path: { game: session.game } }, body: sheet };
    await unwrap(session.api.POST("/games/{game}/scores", request)).catch((error) => {
      if (!(error instanceof Unreachable)) throw error;
    });
    onClose();
    // `known` and `counts` let the rules allow for entries that are stored before the sheet.
    const move: HandIn = {
      type: "hand_in_sheet",
      sheet,
      known: offer?.known,
      counts: counts && Object.fromEntries(counts.map((count, index) => [`p${index + 1}`, count])),
    };
    writer.enter(move, { seen: seen ?? revision });
  };
  return (
    <Form onSubmit={handIn}>
      <small>{t(known ? "sheet_filled_in" : "sheet_not_filled_in")}</small>
      <session.ui.ScoreForm
        names={session.players.map((player) => session.nameOf(player))}
        known={known}
        handedIn={stored && figuresOf(stored)}
        counts={counts}
        onChange={setSheet}
      />
      <SubmitButton class="pinned">{t("add_up")}</SubmitButton>
    </Form>
  );
}
