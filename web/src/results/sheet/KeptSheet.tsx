import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../../api/ids";
import type { GameId, Schemas, Score } from "../../api/types";
import { go } from "../../route";
import { Toggle } from "../../ui/fields";
import { useLoaded } from "../../ui/useLoaded";
import { useTyped } from "../../ui/useTyped";
import { language } from "../../words";
import { after, finishers, type Result } from "../model/result";
import { edition, haveSay, keepResults, resultOf } from "../storage/ledger";
import { t } from "../words";
import { useSidesTyped } from "./SideFields";

interface Props {
  game: GameId;
  sheet: Schemas["Sheet"];
  score: Score;
  /** The score as it is shown. */
  children: ComponentChildren;
}

/** A sheet as it was last added up. It is forgotten when the figures are cleared. */
interface AddedUp {
  result: Result;
}

/** Keeps the result of a sheet that has just been added up, as a new game unless told otherwise. */
export function KeptSheet({ game, sheet, score, children }: Props) {
  const [sides] = useSidesTyped();
  const [last, setLast] = useTyped<AddedUp | null>("added_up", null);
  const [{ before, fresh }] = useState({ before: last, fresh: newId() });
  // The next game is often typed over the last one's figures, and may end exactly as it did.
  const [isSame, setSame] = useState(false);

  const kept = useLoaded(async () => {
    if (!score.final) return undefined;
    const names = sheet.players.map(({ name }) => name);
    const named = names.map((_, at) => sides[at]);
    const asOf = after(last?.result.asOf);
    const own = { id: fresh, game, began: asOf, asOf, players: finishers(names, score, named) };
    const mended = before && isSame && { ...before.result, asOf, players: own.players };
    setLast({ result: mended || own });
    // A change of mind takes back whatever the other answer wrote.
    const hasChangedMind = before && last !== before;
    const other = mended ? { ...own, players: [] } : { ...(before?.result ?? own), asOf };
    await keepResults([mended || own, ...(hasChangedMind ? [other] : [])]);
    return (mended || own).id;
  }, [isSame]);
  const id = kept.value;
  const stored = useLoaded(async () => (id ? resultOf(id) : undefined), [id, edition.value]).value;

  if (!score.final) return <>{children}</>;
  const when =
    before &&
    new Date(before.result.asOf).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  return (
    <>
      {kept.error && (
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
        onChange={(on) => id && haveSay(id, { isRemoved: !on })}
      />
      <button type="button" onClick={() => go(`/results/${game}`)}>
        {t("results")}
      </button>
    </>
  );
}
