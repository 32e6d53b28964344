import { answer, Rejected } from "../../api/client";
import type { Move, Schemas } from "../../api/types";
import { Leads } from "../../ui/Leads";
import { Marker } from "../../ui/Marker";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import { Breaches } from "../entries/Breaches";
import { ChangeList } from "../entries/ChangeList";
import { Asking } from "../questions/Asking";
import { faceDown } from "../score/ScoreSheet";
import { useCurrent, useTable } from "../session/context";
import type { Proposal } from "../session/rewrites";

type Preview = Schemas["Preview"];

/** What an amendment would do. Nothing is stored until the table says yes. */
export function AmendSheet({ proposal }: { proposal: Proposal }) {
  const { session, drafts } = useTable();
  const { amendment, what } = proposal;
  const { value, error } = useCurrent(async () => {
    const seen = session.revision;
    const request = { params: session.params, body: { ...amendment, seen, preview: true } };
    try {
      const preview = await answer(session.api.POST("/tables/{id}/amendments", request));
      return { preview: preview as Preview, seen, amendment };
    } catch (error) {
      if (!(error instanceof Rejected && error.problem.code === "stale")) throw error;
      session.catchUp();
    }
  }, [amendment]);
  const shown = value?.amendment === amendment && !error ? value : undefined;

  return (
    <Sheet title={t(`amend_${amendment.op}`)} onClose={() => drafts.propose(null)}>
      <Leads what={amendment} />
      {what && <h3>{what}</h3>}
      {!shown && <p role="status">{error?.message ?? t("loading")}</p>}
      {shown?.preview.obstacle && (
        <Settle key={JSON.stringify(amendment)} {...proposal} obstacle={shown.preview.obstacle} />
      )}
      {shown && !shown.preview.obstacle && (
        <>
          <Differences preview={shown.preview} />
          <button
            type="button"
            key={shown.seen}
            class="primary pinned"
            onClick={() => drafts.rewrites.amend(proposal, shown.seen)}
          >
            {t("amend")}
          </button>
        </>
      )}
    </Sheet>
  );
}

function Differences({ preview }: { preview: Preview }) {
  const { session } = useTable();
  const when = (move: Schemas["WordedMove"]) =>
    `${term("game", "round", { round: move.round })} · ${move.summary}`;
  const [before, after] = [preview.score_before, preview.score_after];
  const isFaceDown = faceDown(before) || faceDown(after);
  const figure = (score: typeof after, player: string) =>
    isFaceDown ? score?.held?.[player] : score?.scores[player]?.total;
  return (
    <>
      <h2>{isFaceDown ? term("held", "now") : t("tab_score")}</h2>
      <ul class="changes">
        {session.players.map((player) => (
          <li key={player}>
            <span>
              <Marker player={player} /> {session.nameOf(player)}
            </span>
            <b>
              {figure(before, player)} → {figure(after, player)}
            </b>
          </li>
        ))}
      </ul>
      {before?.final && after && !after.final && <p class="caution">{t("amendment_reopens")}</p>}
      <h2>{t(preview.changes.length ? "what_changes" : "nothing_changes")}</h2>
      <ChangeList changes={preview.changes} bare />
      {preview.marked.length > 0 && <h2>{t("now_marked")}</h2>}
      {preview.marked.map((move) => (
        <div key={move.revision}>
          <b>{when(move)}</b>
          <Breaches breaches={move.breaches} />
        </div>
      ))}
      {preview.adjustments.length > 0 && <h2>{t("later_adjustments")}</h2>}
      {preview.adjustments.map((move) => (
        <b key={move.revision}>{when(move)}</b>
      ))}
    </>
  );
}

function Settle({ amendment, what, obstacle }: Proposal & { obstacle: Schemas["Obstacle"] }) {
  const { drafts } = useTable();
  const { target, move, question } = obstacle;
  if (target === null) {
    const { breaches } = obstacle;
    const anyway = [...(amendment.anyway ?? []), ...breaches.map(({ code }) => code)];
    return (
      <>
        <Breaches breaches={breaches} />
        {!question && breaches.every(({ recordable }) => recordable) && (
          <button type="button" onClick={() => drafts.propose({ ...amendment, anyway }, what)}>
            {t("record_anyway")}
          </button>
        )}
      </>
    );
  }

  const settle = (instead?: Move) => {
    const others = amendment.settle?.filter((each) => each.target !== target) ?? [];
    const op = instead ? "replace" : "remove";
    drafts.propose({ ...amendment, settle: [...others, { op, target, move: instead }] }, what);
  };
  const choosing = (choices: unknown[]) => settle({ ...move, choices } as Move);
  return (
    <>
      <p role="alert">{t("needs_settling", { what: obstacle.summary })}</p>
      <Breaches breaches={obstacle.breaches} />
      {question && (
        <Asking
          key={JSON.stringify(move)}
          question={question}
          state={obstacle.state}
          onAnswer={(choice) => choosing([...(move.choices ?? []), choice])}
        />
      )}
      {!question && Boolean(move.choices?.length) && (
        <button type="button" onClick={() => choosing([])}>
          {t("choose_again")}
        </button>
      )}
      <button type="button" class="danger" onClick={() => settle()}>
        {t("remove_it_too")}
      </button>
    </>
  );
}
