import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../api/types";
import { Delta } from "../../../table/entries/Delta";
import { useTableData } from "../../../table/session/context";
import { Button } from "../../../ui/controls";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { GameIcon } from "../icons";
import { type Pile, type Player, printed, type Tile, tileCount, useInsecta } from "../model";
import { t } from "../words";
import { Grid } from "./Grid";

export function describePile(pile: string): string {
  if (pile === "letters") return capitalised(term("tile", "letter"));
  return t("insect_from", { continent: term("camp", pile) });
}

export function cellsIn(question: Question | null | undefined, { legal = false } = {}): string[] {
  return (question?.answers ?? []).flatMap(({ choice, breaches }) =>
    "cell" in choice && !(legal && breaches.length) ? [choice.cell] : [],
  );
}

/** The player's collection. Tap a highlighted cell to place a tile, or a letter to score it. */
export function Collection({ player, me }: { player: string; me: Player }) {
  const { session, enter } = useInsecta();
  const [picked, setPicked] = useState<Pile>();
  const piles = Object.keys(me.held).sort() as Pile[];
  const pile = picked && piles.includes(picked) ? picked : piles[0];
  const { value } = useTableData(
    async (table) => pile && { pile, ...(await table.check({ type: "place", player, pile })) },
    [pile],
  );
  const highlighted = value?.pile === pile ? cellsIn(value?.question, { legal: true }) : [];

  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (pile) section.current?.scrollIntoView({ block: "nearest" });
  }, [pile]);

  const tap = (cell: string, tile: Tile | undefined) => {
    if (tile?.kind === "letter") return () => enter({ type: "score_letter", player, cell });
    if (tile || !pile) return undefined;
    const choices = [{ kind: "cell" as const, cell }];
    const past = session.past.value;
    // A move that replaces `end_turn` must still end the turn. It asks about the piles in order.
    if (past?.op === "replace" && past.entry.move.type === "end_turn") {
      return () => enter({ type: "end_turn", player, choices: pile === piles[0] ? choices : [] });
    }
    return () => enter({ type: "place", player, pile, choices });
  };
  const cells = Object.keys(me.collection);
  const canScore = Object.values(me.collection).some(
    (tile) => tile.kind === "letter" && tile.points == null,
  );

  return (
    <section ref={section} class="stack insecta-collection">
      <TileCounts me={me} />
      {pile && (
        <fieldset class="segments" aria-label={t("to_place")}>
          {piles.map((option) => (
            <Button key={option} aria-pressed={option === pile} onClick={() => setPicked(option)}>
              <GameIcon of={option === "letters" ? "letter" : "insect"} />
              {describePile(option)}
              {(me.held[option] ?? 0) > 1 && ` ×${me.held[option]}`}
            </Button>
          ))}
        </fieldset>
      )}
      {(pile || cells.length > 0) && (
        <Grid
          label={t("collection")}
          cells={cells}
          tiles={me.collection}
          highlighted={highlighted}
          tap={tap}
        />
      )}
      {(pile || canScore) && <small>{t(pile ? "tap_to_place" : "tap_to_score")}</small>}
    </section>
  );
}

function TileCounts({ me }: { me: Player }) {
  const [insects, letters] = [tileCount(me, "insect"), tileCount(me, "letter")];
  const count = insects + letters - Object.keys(me.collection).length;
  return (
    <>
      <h2>{t("tally", { insects, letters, most: printed.tiles_to_end })}</h2>
      {count > 0 && <small>{t("only_counted", { count })}</small>}
    </>
  );
}

export function Researcher({ me }: { me: Player }) {
  return (
    <p class="insecta-researcher">
      <span>{me.researcher && term("researcher", me.researcher)}</span>
      {me.camp && (
        <b>
          <GameIcon of="pawn" /> {term("camp", me.camp)}
        </b>
      )}
      <b>
        {t("track_n", { points: me.track })}
        <Delta of={me.track} />
      </b>
      <b hidden={!me.fragments}>
        {me.fragments > 0 && t("fragments_n", { count: me.fragments })}
        <Delta of={me.fragments} />
      </b>
    </p>
  );
}

export function Holdings({ player }: { player: string }) {
  const me = useInsecta().state.players[player] as Player;
  const cells = Object.keys(me.collection);
  return (
    <>
      <Researcher me={me} />
      <TileCounts me={me} />
      {cells.length > 0 && (
        <Grid tight label={t("collection")} cells={cells} tiles={me.collection} />
      )}
    </>
  );
}
