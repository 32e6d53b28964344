import type { GameId, State } from "../api/types";
import { go } from "../route";
import { remembered } from "../storage";
import { t } from "../words";
import type { GameProps } from "./GamePage";
import "./depths.css";

type Tracking = State["tracking"];

const chosen = remembered<Partial<Record<GameId, Tracking>>>("depths", {});

/** As this game was last set up. */
export function depthOf({ ui, game }: GameProps): Tracking {
  return (ui.counters && chosen.value[game.id]) || "full";
}

export function chooseDepth(game: GameId, tracking: Tracking): void {
  chosen.value = { ...chosen.peek(), [game]: tracking };
}

/** How much of the game the phone is to keep. */
export function Depths({ ui, game }: GameProps) {
  const depth = (tracking: Tracking, about: string) => (
    <button
      type="button"
      aria-pressed={tracking === depthOf({ ui, game })}
      onClick={() => chooseDepth(game.id, tracking)}
    >
      {t(`depth_${tracking}`)} <small>{about}</small>
    </button>
  );
  return (
    <fieldset class="depths" aria-label={t("depth")}>
      {ui.counters && depth("counters", ui.counters.about())}
      {depth("full", t("depth_full_note"))}
      <button type="button" onClick={() => go(`/score/${game.id}`)}>
        {t("score_only")} <small>{t("score_only_note")}</small>
      </button>
    </fieldset>
  );
}
