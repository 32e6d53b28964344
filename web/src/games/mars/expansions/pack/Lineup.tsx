import { useEffect, useState } from "preact/hooks";
import { storedSignal } from "../../../../storage";
import { Row } from "../../../../ui/controls";
import { readFormState, useFormState } from "../../../../ui/forms/useFormState";
import { term } from "../../../../words";
import type { Options } from "../../expansion";
import { lastBoard } from "../../forms/BoardChoice";
import { toggled } from "../../forms/fields";
import { Switch } from "../../forms/Switch";
import { Chooser } from "../../honours/Chooser";
import { KINDS, type Kind, onOffer } from "../../honours/inPlay";
import { boardOf, type MarsState } from "../../model";
import { t } from "../../words";

interface Picks {
  ids: string[];
  unlisted: string[];
}

const NONE: Picks = { ids: [], unlisted: [] };
const DRAWN = 5;

const choosing = storedSignal("mars.choose_honours", false);

/** They are drawn anew for each game, so only the form keeps them. */
function usePicks(kind: Kind) {
  return useFormState(`chosen_${kind}s`, NONE);
}

export function setUpLike(state: MarsState): void {
  choosing.value = KINDS.some((kind) => state[`chosen_${kind}s`]);
}

function withinReach(kind: Kind) {
  const { out_of_reach } = boardOf({ board: lastBoard.value });
  return onOffer(kind, null).filter(({ id }) => !out_of_reach.includes(id));
}

/** Without those whose box or map has since been switched off. */
export function picksOf(kind: Kind): Picks {
  const { ids, unlisted } = (choosing.value && readFormState<Picks>(`chosen_${kind}s`)) || NONE;
  const allowed = withinReach(kind).map(({ id }) => id);
  return { ids: ids.filter((id) => allowed.includes(id)), unlisted };
}

function namesOf(kind: Kind): string[] {
  const { ids, unlisted } = picksOf(kind);
  return [...ids.map((id) => term(kind, id)), ...unlisted];
}

/** A map's milestone and its reprint share a name, and only one of them is drawn. */
function drawn(kind: Kind, onlyLoose: boolean): Picks {
  const shuffled = withinReach(kind)
    .filter(({ loose }) => loose || !onlyLoose)
    .map(({ id }) => ({ id, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot);
  const byName = new Map(shuffled.map(({ id }) => [term(kind, id), id]));
  return { ids: [...byName.values()].slice(0, DRAWN), unlisted: [] };
}

function optionsFor(kind: Kind): Options {
  const { ids, unlisted } = picksOf(kind);
  return namesOf(kind).length > 0 ? { [`${kind}s`]: ids, [`unlisted_${kind}s`]: unlisted } : {};
}

export function Lineup(props: { players: number; onChange: (options: Options) => void }) {
  const [open, setOpen] = useState<Kind | null>(null);
  const [, setMilestones] = usePicks("milestone");
  const [, setAwards] = usePicks("award");
  const options = props.players > 1 ? Object.assign({}, ...KINDS.map(optionsFor)) : {};
  useEffect(() => props.onChange(options), [JSON.stringify(options)]);
  if (props.players === 1) return null;

  const draw = (onlyLoose: boolean) => {
    setMilestones(drawn("milestone", onlyLoose));
    setAwards(drawn("award", onlyLoose));
  };
  return (
    <>
      <Switch label={t("choose")} on={choosing} />
      {choosing.value && (
        <>
          <div class="pairs" data-repeats>
            <button type="button" onClick={() => draw(true)}>
              {t("draw_loose")}
            </button>
            <button type="button" onClick={() => draw(false)}>
              {t("draw_any")}
            </button>
          </div>
          {KINDS.map((kind) => (
            <Row
              key={kind}
              note={namesOf(kind).join(" · ") || t("of_the_map")}
              onClick={() => setOpen(kind)}
            >
              {term("part", `${kind}s`)}
            </Row>
          ))}
        </>
      )}
      {open && <Picking kind={open} onDone={() => setOpen(null)} />}
    </>
  );
}

function Picking({ kind, onDone }: { kind: Kind; onDone: () => void }) {
  const { ids, unlisted } = picksOf(kind);
  const [, setPicks] = usePicks(kind);
  const change = (picks: Partial<Picks>) => setPicks({ ids, unlisted, ...picks });
  const toggleName = (name: string) => change({ unlisted: toggled(unlisted, name) });
  return (
    <Chooser
      kind={kind}
      honours={withinReach(kind)}
      picked={ids}
      onToggle={(id) => change({ ids: toggled(ids, id) })}
      unlisted={{ label: (name) => t("add_unlisted", { name }), take: toggleName, names: unlisted }}
      done={t("done_with", { count: namesOf(kind).length })}
      onDone={onDone}
    />
  );
}
