import { useState } from "preact/hooks";
import type { Edit } from "../../../table/session/adjustments";
import { seatsFrom } from "../../../table/session/gameHelpers";
import type { Session } from "../../../table/session/session";
import { Button } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { isLastGeneration } from "../inPlay";
import { isSolo, type MarsMove, type MarsState, useMars } from "../model";
import { t } from "../words";

/** Research never follows full terraforming, so the last step may have been entered late. */
export function mayHaveEnded(state: MarsState): boolean {
  return state.phase === "research" && !isSolo(state) && isLastGeneration(state);
}

/** Refunds the cards bought this generation, since money breaks a tie. */
async function refunds(session: Session, generation: number): Promise<Edit[]> {
  return (await session.history()).flatMap((record) => {
    const move = record.move as MarsMove;
    if (record.round !== generation || move.type !== "buy_cards" || !move.count) return [];
    const shift = (path: string, value: number): Edit => {
      return { op: "shift", key: `players.${move.player}.${path}`, value };
    };
    const payment = Object.entries(move.payment ?? {});
    return [
      shift("hand", -move.count),
      ...payment.map(([resource, amount]) => shift(`stock.${resource}`, amount)),
    ];
  });
}

export function MissedGameEnd({ onPlayOn }: { onPlayOn: () => void }) {
  const { session, writer, state } = useMars();
  const [ending, setEnding] = useState(false);
  const end = async () => {
    setEnding(true);
    const seen = session.revision;
    const edits: Edit[] = [
      { op: "set", key: "phase", value: "final_greenery" },
      { op: "set", key: "generation", value: Math.max(state.generation - 1, 1) },
      { op: "set", key: "first_player", value: seatsFrom(state, state.first_player).at(-1) },
      ...(await refunds(session, state.generation)),
    ];
    // `seen` prevents a double refund if two phones answer at once.
    await writer.enter({ type: "adjust", edits }, { seen });
  };
  return (
    <>
      <p role="status">{t("missed_end")}</p>
      <div class="columns turn-buttons">
        <Button
          primary
          disabled={ending}
          onClick={() =>
            end()
              .catch(showError)
              .then(() => setEnding(false))
          }
        >
          {t("had_ended")}
        </Button>
        <Button onClick={onPlayOn}>{t("play_on")}</Button>
      </div>
    </>
  );
}
