import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Schemas, Score } from "../../api/types";
import { ScoreOnlyResult } from "../../results/scoreOnly/ScoreOnlyResult";
import { SideFields } from "../../results/scoreOnly/SideFields";
import { Ending } from "../../table/score/ending/Ending";
import { ScoreSheet } from "../../table/score/ScoreSheet";
import { Button, SubmitButton } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { saveFile } from "../../ui/files";
import { Form } from "../../ui/forms/Form";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { ClearableForm } from "./ClearableForm";
import { type GameProps, useNames } from "./GameLoader";

/** Scores a game that was played without the app. */
export function ScoreOnly({ ui, game }: GameProps) {
  const { names, fields } = useNames(game, { isOver: true });
  const [sheet, setSheet] = useState<Schemas["Sheet"]>();
  const [score, setScore] = useState<Score | null>(null);
  const request = { params: { path: { game: game.id } }, body: sheet as Schemas["Sheet"] };

  const submit = () => unwrap(api().POST("/games/{game}/scores", request)).then(setScore);
  const download = async () => {
    const file = api().POST("/games/{game}/scores.csv", { ...request, parseAs: "blob" });
    saveFile(`${game.id}.csv`, await unwrap(file));
  };
  const scoreProps = score && {
    score,
    nameOf: (player: string) => names[Number(player.slice(1)) - 1] ?? player,
    sourceName: (source: string) => ui.sourceName(source, null),
  };

  return (
    <Page title={game.name} subtitle={t("score_only")}>
      <ClearableForm>
        <Form onSubmit={submit}>
          {fields}
          <ui.ScoreForm names={names} onChange={setSheet} />
          <SideFields game={game.id} names={names} sides={ui.sides?.() ?? []} />
          <SubmitButton>{t("add_up")}</SubmitButton>
        </Form>
      </ClearableForm>
      {scoreProps && (
        <Sheet title={t("tab_score")} onClose={() => setScore(null)}>
          <ScoreOnlyResult game={game.id} sheet={request.body} score={scoreProps.score}>
            {scoreProps.score.final ? (
              <Ending {...scoreProps} game={game.id} ui={ui} />
            ) : (
              <ScoreSheet {...scoreProps} />
            )}
          </ScoreOnlyResult>
          <Button class="quiet" onClick={() => download().catch(showError)}>
            {t("download_csv")}
          </Button>
        </Sheet>
      )}
    </Page>
  );
}
