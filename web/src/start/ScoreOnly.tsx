import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { Schemas, Score } from "../api/types";
import { ScoreSheet } from "../table/score/ScoreSheet";
import { Form } from "../ui/Form";
import { saveFile } from "../ui/files";
import { complain } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { Clearable } from "./Clearable";
import { type GameProps, useNames } from "./GamePage";

/** For a table that tracked nothing. */
export function ScoreOnly({ ui, game }: GameProps) {
  const { names, fields } = useNames(game);
  const [sheet, setSheet] = useState<Schemas["Sheet"]>();
  const [score, setScore] = useState<Score | null>(null);
  const request = { params: { path: { game: game.id } }, body: sheet as Schemas["Sheet"] };

  const submit = () => answer(api().POST("/games/{game}/scores", request)).then(setScore);
  const download = async () => {
    const file = api().POST("/games/{game}/scores.csv", { ...request, parseAs: "blob" });
    saveFile(`${game.id}.csv`, await answer(file));
  };

  return (
    <Page title={`${game.name} · ${t("score_only")}`}>
      <Clearable>
        <Form onSubmit={submit}>
          {fields}
          <ui.ScoreForm names={names} onChange={setSheet} />
          <button type="submit" class="primary">
            {t("add_up")}
          </button>
        </Form>
      </Clearable>
      {score && (
        <Sheet title={t("tab_score")} onClose={() => setScore(null)}>
          <ScoreSheet
            score={score}
            nameOf={(player) => names[Number(player.slice(1)) - 1] ?? player}
            sourceName={(source) => ui.sourceName(source, null)}
          />
          <button type="button" onClick={() => download().catch(complain)}>
            {t("download_csv")}
          </button>
        </Sheet>
      )}
    </Page>
  );
}
