import { useState } from "preact/hooks";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { formatDuration } from "../../table/score/PlayingTime";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { labelOf } from "../../ui/forms/Setting";
import { Sheet } from "../../ui/Sheet";
import { term } from "../../words";
import { CorrectPlaySheet } from "../edit/PlaySheets";
import { SideField } from "../edit/SideField";
import { formatNumber, formatResultDate } from "../format";
import { type CorrectedResult, hasCorrections, NO_CORRECTIONS } from "../model/corrections";
import type { Labels } from "../model/labels";
import { sortByRank } from "../model/league";
import type { PlayerResult, Result, UserEdit } from "../model/result";
import { editResult } from "../storage/resultStore";
import { t } from "../words";
import { Outcome } from "./ResultPlayers";

interface Props {
  /** As shown: corrected, and with each name's usual spelling. */
  result: CorrectedResult;
  stored: Result;
  labels: Labels;
  names: string[];
  onClose: () => void;
}

function describePlay({ game, map, expansions = [], rounds, seconds }: Result, labels: Labels) {
  const facts = [
    map && labelOf(map, labels.maps),
    ...expansions.map((id) => labelOf(id, labels.expansions)),
    rounds && MANIFESTS[game].roundName(rounds),
    seconds && formatDuration(seconds),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

function describePlayer({ parts = {} }: PlayerResult, seat: number, result: Result) {
  const hasSeat = !result.isSeatOrderUnknown && result.players.length > 1;
  const points = Object.entries(parts).map(([part, count]) => `${term("part", part)} ${count}`);
  return [...(hasSeat ? [t("seat", { seat: seat + 1 })] : []), ...points];
}

/** A line breaks between facts rather than inside one. */
function Facts({ facts }: { facts: string[] }) {
  if (facts.length === 0) return null;
  return (
    <p class="result-facts">
      {facts.map((fact, index) => (
        <span key={index}>{index < facts.length - 1 ? `${fact} · ` : fact}</span>
      ))}
    </p>
  );
}

/** Shows one result, and lets the user set the sides, correct it or remove it. */
export function ResultSheet({ result, stored, labels, names, onClose }: Props) {
  const [isCorrecting, setCorrecting] = useState(false);
  const { id, game, say } = result;
  const saveEdit = (edit: Omit<UserEdit, "at">) =>
    editResult(id, edit).catch(() => showError(t("change_not_saved")));
  const players = sortByRank(result.players.map((player, seat) => ({ ...player, seat })));
  return (
    <>
      <Sheet title={formatResultDate(result)} onClose={onClose}>
        <Facts facts={describePlay(result, labels)} />
        {players.map((player) => (
          <div
            key={player.index}
            class="stack panel result-player"
            data-won={player.won || undefined}
          >
            <h3 class="inline">
              <Outcome {...{ player, result }} />
              <span>{player.name} </span>
              {hasPoints(game) && <b>{formatNumber(player.total)}</b>}
            </h3>
            <Facts facts={describePlayer(player, player.seat, result)} />
            <SideField
              game={game}
              sides={labels.sides}
              name={player.name}
              value={player.side}
              onChange={(side) => saveEdit({ sides: { ...say?.sides, [player.index]: side } })}
            />
          </div>
        ))}
        <Button onClick={() => setCorrecting(true)}>{t("correct_play")}</Button>
        {hasCorrections(stored) && (
          <Button onClick={() => saveEdit(NO_CORRECTIONS)}>{t("undo_corrections")}</Button>
        )}
        <Button
          class={say?.isRemoved ? "primary" : "danger"}
          onClick={() => {
            onClose();
            saveEdit({ isRemoved: !say?.isRemoved });
          }}
        >
          {t(say?.isRemoved ? "put_back" : "remove_result")}
        </Button>
      </Sheet>
      {isCorrecting && (
        <CorrectPlaySheet {...{ stored, labels, names }} onClose={() => setCorrecting(false)} />
      )}
    </>
  );
}
