import { Rejected, unwrap } from "../../api/client";
import type { Amendment, Choice, Move, Schemas, Score } from "../../api/types";
import { Button } from "../../ui/controls";
import { ScrollToTop } from "../../ui/ScrollToTop";
import { t, term } from "../../words";
import { Breaches } from "../entries/Breaches";
import { ChangeList } from "../entries/ChangeList";
import { RemedyButton } from "../entries/RemedyButton";
import type { Write } from "../outbox/writes";
import { PlayerFigures } from "../people/PlayerFigures";
import { QuestionPrompt } from "../questions/QuestionPrompt";
import { isScoreHidden } from "../score/namedScore";
import { heldIfHidden } from "../score/ScoreSheet";
import { useTable, useTableData } from "../session/context";
import type { Session } from "../session/session";

type Preview = Schemas["Preview"];
type AmendmentWrite = Write & { kind: "amendment" };

/** Shows what an amendment would do. Nothing is stored until the player confirms. */
export function AmendmentPreview({ write }: { write: AmendmentWrite }) {
  const { session } = useTable();
  const { id, amendment, what } = write;
  const text = JSON.stringify(amendment);
  const { value, error } = useTableData(async () => {
    const seen = session.revision;
    const body = { ...amendment, seen, epoch: write.epoch, preview: true };
    try {
      const request = session.api.POST("/tables/{id}/amendments", { params: session.params, body });
      return { preview: (await unwrap(request)) as Preview, seen, text };
    } catch (error) {
      if (!(error instanceof Rejected && error.problem.code === "stale")) throw error;
      session.reconnect();
    }
  }, [text]);
  const shown = value?.text === text && !error ? value : undefined;

  return (
    <>
      <ScrollToTop trigger={text} />
      {what && <h3>{what}</h3>}
      {!shown && <p role="status">{error?.message ?? t("loading")}</p>}
      {shown?.preview.obstacle && (
        <ResolveObstacle key={text} write={write} obstacle={shown.preview.obstacle} />
      )}
      {shown && !shown.preview.obstacle && (
        <>
          <Differences write={write} preview={shown.preview} />
          <Button
            key={shown.seen}
            primary
            class="pinned"
            onClick={() =>
              session.dispatch("confirmAmendment", id, shown.seen, shown.preview.changes)
            }
          >
            {t("amend")}
          </Button>
        </>
      )}
    </>
  );
}

function ScoreChanges({ before, after }: { before: Score; after: Score | null }) {
  const { session } = useTable();
  if (isScoreHidden(session, before) || isScoreHidden(session, after)) return null;
  const isFaceDown = heldIfHidden(before) || heldIfHidden(after);
  const figure = (score: typeof after, player: string) =>
    (isFaceDown ? score?.held?.[player] : score?.scores[player]?.total) ?? "";
  return (
    <>
      <h2>{isFaceDown ? term("held", "now") : t("tab_score")}</h2>
      <PlayerFigures
        figureOf={(player) => `${figure(before, player)} → ${figure(after, player)}`}
      />
    </>
  );
}

/** Also replaces a later move as part of the amendment, or removes it if there is no `move`. */
function settleMove(session: Session, write: AmendmentWrite, target: number, move?: Move): void {
  const { id, amendment } = write;
  const others = amendment.settle?.filter((other) => other.target !== target) ?? [];
  const settle = [...others, { op: move ? "replace" : "remove", target, move } as const];
  session.dispatch("editAmendment", id, { ...amendment, settle });
}

function Differences({ write, preview }: { write: AmendmentWrite; preview: Preview }) {
  const { session } = useTable();
  const labelOf = (move: Schemas["WordedMove"]) =>
    `${term("game", "round", { round: move.round })} · ${move.summary}`;
  const [before, after] = [preview.score_before, preview.score_after];
  const isSettled = (revision: number) =>
    write.amendment.settle?.some(({ target }) => target === revision);
  return (
    <>
      <ScoreChanges before={before} after={after} />
      {before?.final && after && !after.final && <p class="caution">{t("amendment_reopens")}</p>}
      <h2>{t(preview.changes.length ? "what_changes" : "nothing_changes")}</h2>
      <ChangeList changes={preview.explanation?.changes} withoutReasons />
      {preview.marked.length > 0 && <h2>{t("later_moves_break_rules")}</h2>}
      {preview.marked.map((move) => (
        <div key={move.revision}>
          <b>{labelOf(move)}</b>
          <Breaches breaches={move.breaches} />
          {!isSettled(move.revision) && (
            <RemedyButton
              marked={move}
              onPick={(legal) => settleMove(session, write, move.revision, legal)}
            />
          )}
        </div>
      ))}
      {preview.adjustments.length > 0 && <h2>{t("later_adjustments")}</h2>}
      {preview.adjustments.map((move) => (
        <b key={move.revision}>{labelOf(move)}</b>
      ))}
    </>
  );
}

function ResolveObstacle(props: { write: AmendmentWrite; obstacle: Schemas["Obstacle"] }) {
  const { write, obstacle } = props;
  const { session } = useTable();
  const { amendment } = write;
  const { target, move, question, breaches } = obstacle;
  const edit = (changes: Partial<Amendment>) =>
    session.dispatch("editAmendment", write.id, { ...amendment, ...changes });
  const prompt = (onAnswer: (choices: Choice[]) => void) =>
    question && (
      <QuestionPrompt
        key={JSON.stringify(move)}
        question={question}
        state={obstacle.state}
        onAnswer={(choice) => onAnswer([...(move.choices ?? []), choice])}
      />
    );
  if (target === null) {
    const anyway = [...(amendment.anyway ?? []), ...breaches.map(({ code }) => code)];
    return (
      <>
        <Breaches breaches={breaches} />
        {prompt((choices) => edit({ move: { ...move, choices } as Move }))}
        {!question && breaches.every(({ recordable }) => recordable) && (
          <Button onClick={() => edit({ anyway })}>{t("record_anyway")}</Button>
        )}
      </>
    );
  }

  const settle = (replacement?: Move) => settleMove(session, write, target, replacement);
  const replaceChoices = (choices: unknown[]) => settle({ ...move, choices } as Move);
  return (
    <>
      <p role="alert">{t("later_move_blocks", { what: obstacle.summary })}</p>
      <Breaches breaches={breaches} />
      {prompt(replaceChoices)}
      {!question && Boolean(move.choices?.length) && (
        <Button onClick={() => replaceChoices([])}>{t("choose_again")}</Button>
      )}
      <Button class="danger" onClick={() => settle()}>
        {t("remove_it_too")}
      </Button>
    </>
  );
}
