import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../../api/ids";
import type { GameId, Schemas, Score } from "../../api/types";
import { navigate } from "../../route";
import { Toggle } from "../../ui/controls";
import { useFormState } from "../../ui/forms/useFormState";
import { useLoaded } from "../../ui/useLoaded";
import { language } from "../../words";
import { type Result, timestampAfter, toPlayerResults } from "../model/result";
import { editResult, loadResult, resultsVersion, saveResults } from "../storage/resultStore";
import { t } from "../words";
import { useChosenSides } from "./SideFields";

interface Props {
  game: GameId;
  sheet: Schemas["Sheet"];
  score: Score;
  /** The score as it is shown. */
  children: ComponentChildren;
}

/** A sheet as it was last added up. It is forgotten when the figures are cleared. */
interface SavedSheet {
  result: Result;
}

/** Keeps the result of a sheet that has just been added up, as a new game unless told otherwise. */
export function SheetResult({ game, sheet, score, children }: Props) {
  const [sides] = useChosenSides();
  const [last, setLast] = useFormState<SavedSheet | null>("added_up", null);
  const [{ before, fresh }] = useState({ before: last, fresh: newId() });
  // The next game is often typed over the last one's figures, and may end exactly as it did.
  const [isSame, setSame] = useState(false);

  const saving = useLoaded(async () => {
    if (!score.final) return undefined;
    const names = sheet.players.map(({ name }) => name);
    const playerSides = names.map((_, index) => sides[index]);
    const asOf = timestampAfter(last?.result.asOf);
    const asNewGame = {
      id: fresh,
      game,
      began: asOf,
      asOf,
      players: toPlayerResults(names, score, playerSides),
    };
    const asSameGame = before && isSame && { ...before.result, asOf, players: asNewGame.players };
    setLast({ result: asSameGame || asNewGame });
    // A change of mind takes back whatever the other answer wrote.
    const hasChangedMind = before && last !== before;
    const other = asSameGame
      ? { ...asNewGame, players: [] }
      : { ...(before?.result ?? asNewGame), asOf };
    await saveResults([asSameGame || asNewGame, ...(hasChangedMind ? [other] : [])]);
    return (asSameGame || asNewGame).id;
  }, [isSame]);
  const id = saving.value;
  const stored = useLoaded(
    async () => (id ? loadResult(id) : undefined),
    [id, resultsVersion.value],
  ).value;

  if (!score.final) return <>{children}</>;
  const when =
    before &&
    new Date(before.result.asOf).toLocaleString(language.value, {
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
            <button
              type="button"
              key={same}
              aria-pressed={same === isSame}
              onClick={() => setSame(same)}
            >
              {t(same ? "same_game" : "another_game")}
            </button>
          ))}
        </fieldset>
      )}
      {children}
      <Toggle
        label={t("counted")}
        on={!stored?.say?.isRemoved}
        onChange={(on) => id && editResult(id, { isRemoved: !on })}
      />
      <button type="button" onClick={() => navigate(`/results/${game}`)}>
        {t("results")}
      </button>
    </>
  );
}
