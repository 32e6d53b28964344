import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../../api/ids";
import type { GameId, Schemas, Score } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { navigate } from "../../route";
import { Button, Toggle } from "../../ui/controls";
import { useFormState } from "../../ui/forms/useFormState";
import { useLoaded } from "../../ui/useLoaded";
import { language } from "../../words";
import { type Result, timestampAfter } from "../model/result";
import { toPlayerResults } from "../model/toPlayerResults";
import { editResult, loadResult, resultsVersion, saveResults } from "../storage/resultStore";
import { t } from "../words";
import { useChosenSides } from "./SideFields";

interface Props {
  game: GameId;
  sheet: Schemas["Sheet"];
  score: Score;
  /** The rendered score. */
  children: ComponentChildren;
}

/** The result that this sheet last gave. Clearing the form also clears it. */
interface SavedSheet {
  result: Result;
}

/** Saves a score sheet's result. It counts as a new game unless the user says it is the same. */
export function ScoreOnlyResult({ game, sheet, score, children }: Props) {
  const [sides] = useChosenSides();
  const [last, setLast] = useFormState<SavedSheet | null>("added_up", null);
  const [{ previous, newGameId }] = useState({ previous: last, newGameId: newId() });
  // Ask, because a new game is often typed over the old figures and may have the same score.
  const [isSame, setSame] = useState(false);

  const saving = useLoaded(async () => {
    if (!score.final) return undefined;
    const names = sheet.players.map(({ name }) => name);
    const playerSides = names.map((_, index) => sides[index]);
    const asOf = timestampAfter(last?.result.asOf);
    const play = {
      ...MANIFESTS[game].setup?.fromSheet(sheet),
      players: toPlayerResults(game, names, score, playerSides),
    };
    const asNewGame = { id: newGameId, game, began: asOf, asOf, ...play };
    const asSameGame = previous && isSame && { ...previous.result, asOf, ...play };
    const result = asSameGame || asNewGame;
    setLast({ result });
    // If the user switches the answer, revert what the previous answer saved.
    const hasChangedMind = previous && last !== previous;
    const reverted = asSameGame
      ? { ...asNewGame, players: [] }
      : { ...(previous?.result ?? asNewGame), asOf };
    await saveResults([result, ...(hasChangedMind ? [reverted] : [])]);
    return result.id;
  }, [isSame]);
  const id = saving.value;
  const stored = useLoaded(
    async () => (id ? loadResult(id) : undefined),
    [id, resultsVersion.value],
  ).value;

  if (!score.final) return <>{children}</>;
  const when =
    previous &&
    new Date(previous.result.asOf).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  return (
    <>
      {saving.error && (
        <p role="alert" class="marked">
          {t("result_not_saved")}
        </p>
      )}
      {when && (
        <fieldset class="segments">
          <legend>{t("which_game", { when })}</legend>
          {[true, false].map((same) => (
            <Button key={same} aria-pressed={same === isSame} onClick={() => setSame(same)}>
              {t(same ? "same_game" : "another_game")}
            </Button>
          ))}
        </fieldset>
      )}
      {children}
      <Toggle
        label={t("counted")}
        on={!stored?.say?.isRemoved}
        onChange={(on) => id && editResult(id, { isRemoved: !on })}
      />
      <Button onClick={() => navigate(`/results/${game}`)}>{t("results")}</Button>
    </>
  );
}
