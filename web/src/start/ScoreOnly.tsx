import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { Schemas, Score } from "../api/types";
import { KeptSheet } from "../results/sheet/KeptSheet";
import { SideFields } from "../results/sheet/SideFields";
import { Ending } from "../table/score/ending/Ending";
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
  const { names, fields } = useNames(game, { isOver: true });
  const [sheet, setSheet] = useState<Schemas["Sheet"]>();
  const [score, setScore] = useState<Score | null>(null);
  const request = { params: { path: { game: game.id } }, body: sheet as Schemas["Sheet"] };

  const submit = () => answer(api().POST("/games/{game}/scores", request)).then(setScore);
  const download = async () => {
    const file = api().POST("/games/{game}/scores.csv", { ...request, parseAs: "blob" });
    saveFile(`${game.id}.csv`, await answer(file));
  };
  const named = score && {
    score,
    nameOf: (player: string) => names[Number(player.slice(1)) - 1] ?? player,
    sourceName: (source: string) => ui.sourceName(source, null),
  };

  return (
    <Page title={game.name} subtitle={t("score_only")}>
      <Clearable>
        <Form onSubmit={submit}>
          {fields}
          <ui.ScoreForm names={names} onChange={setSheet} />
          <SideFields game={game.id} names={names} sides={ui.sides()} />
          <button type="submit" class="primary">
            {t("add_up")}
          </button>
        </Form>
      </Clearable>
      {named && (
        <Sheet title={t("tab_score")} onClose={() => setScore(null)}>
          <KeptSheet game={game.id} sheet={request.body} score={named.score}>
            {named.score.final ? (
              <Ending {...named} game={game.id} ui={ui} />
            ) : (
              <ScoreSheet {...named} />
            )}
          </KeptSheet>
          <button type="button" class="quiet" onClick={() => download().catch(complain)}>
            {t("download_csv")}
          </button>
        </Sheet>
      )}
    </Page>
  );
}
