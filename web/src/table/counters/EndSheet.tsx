import { useEffect, useState } from "preact/hooks";
import { answer, Unreachable } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Form } from "../../ui/forms/Form";
import type { Figures } from "../../ui/forms/PlayersFigures";
import { clearForms, useFormState } from "../../ui/forms/useFormState";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { isPending, type Write } from "../outbox/writes";
import { useCurrent, useTable } from "../session/context";
import type { Session } from "../session/session";

type HandIn = Schemas["HandInSheet"];

/** The form's initial values. It is empty if the rules are unreachable. */
interface Start {
  offer?: HandIn;
  /** A sheet that is being replaced, or that a correction has reopened. */
  stored?: HandIn;
  seen?: number;
}

/** Never uses the cache: old figures would look like the final ones. */
async function startOf(session: Session): Promise<Start> {
  const { revision: seen, state } = session;
  const past = session.past.value;
  const query = { player: "p1", types: ["hand_in_sheet"], before: past?.at.revision };
  const asking = session.api.GET("/tables/{id}/options", { params: { ...session.params, query } });
  const offer = (await answer(asking)).offers[0]?.move as HandIn | undefined;
  const replaced = past?.op === "replace" ? past.at.move : undefined;
  if (replaced?.type === "hand_in_sheet") return { offer, stored: replaced, seen };
  return { offer, stored: state.sheet ? offer : undefined, seen };
}

/** Each player's figures by dotted key, without the missing ones. */
function figuresOf({ sheet, missing }: HandIn): Figures {
  const flat = (node: object, prefix = ""): [string, unknown][] =>
    Object.entries(node).flatMap(([key, value]) =>
      value?.constructor === Object ? flat(value, `${prefix}${key}.`) : [[prefix + key, value]],
    );
  const columns = sheet.players.map((column, at) => {
    const isKept = ([key]: [string, unknown]) =>
      !missing?.some((figure) => figure.player === `p${at + 1}` && figure.key === key);
    return Object.fromEntries(flat(column).filter(isKept));
  });
  return { ...columns };
}

/** The write's effect on the figures is not known yet. */
function isOnItsWay(write: Write): boolean {
  return isPending(write) && !(write.waited && write.preview);
}

/** The score sheet, prefilled from the counters. Handing it in ends the game. */
export function EndSheet({ onClose }: { onClose: () => void }) {
  const { session } = useTable();
  const canCatchUp = session.connected.value || session.judgesItself;
  const isBehind = canCatchUp && session.machine.writes.some(isOnItsWay);
  useEffect(() => session.dispatch("endTapRun"), []);
  const loaded = useCurrent(async () => (isBehind ? undefined : startOf(session)), [isBehind]);
  const start = loaded.value ?? (loaded.error && {});

  // Typed values are saved across closing, but cleared if the sheet that they belong to changes.
  const [typedOn, setTypedOn] = useFormState("sheet_basis", "");
  const basis = `${session.past.value?.at.revision ?? "now"} ${Boolean(session.state.sheet)}`;
  useEffect(() => {
    if (basis === typedOn) return;
    clearForms();
    setTypedOn(basis);
  }, [basis]);

  return (
    <Sheet tall title={t("end_game")} onClose={onClose}>
      {start && basis === typedOn ? (
        <Filling key={basis} {...start} onClose={onClose} />
      ) : (
        <p role="status">{t("loading")}</p>
      )}
    </Sheet>
  );
}

function Filling({ offer, stored, seen, onClose }: Start & { onClose: () => void }) {
  const { session, drafts } = useTable();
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
    await answer(session.api.POST("/games/{game}/scores", request)).catch((error) => {
      if (!(error instanceof Unreachable)) throw error;
    });
    onClose();
    // `known` and `counts` let the rules allow for entries that are stored before the sheet.
    const move: HandIn = {
      type: "hand_in_sheet",
      sheet,
      known: offer?.known,
      counts: counts && Object.fromEntries(counts.map((count, at) => [`p${at + 1}`, count])),
    };
    drafts.begin(move, { seen: seen ?? revision });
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
      <button type="submit" class="primary pinned">
        {t("add_up")}
      </button>
    </Form>
  );
}
