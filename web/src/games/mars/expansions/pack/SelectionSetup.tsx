import { useEffect, useState } from "preact/hooks";
import { toggled } from "../../../../lists";
import { storedSignal } from "../../../../storage";
import { Button, Row } from "../../../../ui/controls";
import { readFormState, useFormState } from "../../../../ui/forms/useFormState";
import { term } from "../../../../words";
import type { Options } from "../../expansion";
import { lastBoard } from "../../forms/BoardChoice";
import { Switch } from "../../forms/Switch";
import { Chooser } from "../../milestones_awards/Chooser";
import { KINDS, type Kind, selectable } from "../../milestones_awards/inPlay";
import { boardOf, type MarsState } from "../../model";
import { t } from "../../words";

interface Picks {
  ids: string[];
  unlisted: string[];
}

const NONE: Picks = { ids: [], unlisted: [] };
const DRAW_COUNT = 5;

const choosing = storedSignal("mars.choose_honours", false);

/** These are drawn again for each game, so they are saved only with the form. */
function usePicks(kind: Kind) {
  return useFormState(`chosen_${kind}s`, NONE);
}

export function prefillRematch(state: MarsState): void {
  choosing.value = KINDS.some((kind) => state[`chosen_${kind}s`]);
}

function availableOnMap(kind: Kind) {
  const { out_of_reach } = boardOf({ board: lastBoard.value });
  return selectable(kind, null).filter(({ id }) => !out_of_reach.includes(id));
}

/** Omits picks whose expansion or map has since been switched off. */
export function picksOf(kind: Kind): Picks {
  const { ids, unlisted } = (choosing.value && readFormState<Picks>(`chosen_${kind}s`)) || NONE;
  const allowed = availableOnMap(kind).map(({ id }) => id);
  return { ids: ids.filter((id) => allowed.includes(id)), unlisted };
}

function namesOf(kind: Kind): string[] {
  const { ids, unlisted } = picksOf(kind);
  return [...ids.map((id) => term(kind, id)), ...unlisted];
}

/** A map's milestone and its reprint share a name, and only one of them is drawn. */
function drawRandom(kind: Kind, onlyLoose: boolean): Picks {
  const shuffled = availableOnMap(kind)
    .filter(({ loose }) => loose || !onlyLoose)
    .map(({ id }) => ({ id, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot);
  const byName = new Map(shuffled.map(({ id }) => [term(kind, id), id]));
  return { ids: [...byName.values()].slice(0, DRAW_COUNT), unlisted: [] };
}

function optionsFor(kind: Kind): Options {
  const { ids, unlisted } = picksOf(kind);
  return namesOf(kind).length > 0 ? { [`${kind}s`]: ids, [`unlisted_${kind}s`]: unlisted } : {};
}

export function SelectionSetup(props: { players: number; onChange: (options: Options) => void }) {
  const [open, setOpen] = useState<Kind | null>(null);
  const [, setMilestones] = usePicks("milestone");
  const [, setAwards] = usePicks("award");
  const options = props.players > 1 ? Object.assign({}, ...KINDS.map(optionsFor)) : {};
  useEffect(() => props.onChange(options), [JSON.stringify(options)]);
  if (props.players === 1) return null;

  const draw = (onlyLoose: boolean) => {
    setMilestones(drawRandom("milestone", onlyLoose));
    setAwards(drawRandom("award", onlyLoose));
  };
  return (
    <>
      <Switch label={t("choose")} on={choosing} />
      {choosing.value && (
        <>
          <div class="pairs" data-repeats>
            <Button onClick={() => draw(true)}>{t("draw_loose")}</Button>
            <Button onClick={() => draw(false)}>{t("draw_any")}</Button>
          </div>
          {KINDS.map((kind) => (
            <fieldset
              key={kind}
              class="stack"
              name={`${kind}s`}
              aria-label={term("part", `${kind}s`)}
            >
              <Row
                note={namesOf(kind).join(" · ") || t("of_the_map")}
                onClick={() => setOpen(kind)}
              >
                {term("part", `${kind}s`)}
              </Row>
            </fieldset>
          ))}
        </>
      )}
      {open && <PicksSheet kind={open} onDone={() => setOpen(null)} />}
    </>
  );
}

function PicksSheet({ kind, onDone }: { kind: Kind; onDone: () => void }) {
  const { ids, unlisted } = picksOf(kind);
  const [, setPicks] = usePicks(kind);
  const change = (picks: Partial<Picks>) => setPicks({ ids, unlisted, ...picks });
  const toggleName = (name: string) => change({ unlisted: toggled(unlisted, name) });
  return (
    <Chooser
      kind={kind}
      candidates={availableOnMap(kind)}
      picked={ids}
      onToggle={(id) => change({ ids: toggled(ids, id) })}
      unlisted={{ label: (name) => t("add_unlisted", { name }), pick: toggleName, names: unlisted }}
      done={t("done_with", { count: namesOf(kind).length })}
      onDone={onDone}
    />
  );
}
