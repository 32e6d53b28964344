import type { GameId, State } from "../api/types";
import { go } from "../route";
import { remembered } from "../storage";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "../words";
import type { GameProps } from "./GamePage";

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
  const current = depthOf({ ui, game });
  const depth = (tracking: Tracking, icon: IconName) => (
    <button
      type="button"
      aria-pressed={tracking === current}
      onClick={() => chooseDepth(game.id, tracking)}
    >
      <Icon name={icon} />
      {t(`depth_${tracking}`)}
    </button>
  );
  return (
    <fieldset class="stack" aria-label={t("depth")}>
      <h2 class="stage">{t("depth")}</h2>
      <div class="columns depths">
        {ui.counters && depth("counters", "counters")}
        {depth("full", "card")}
        <button type="button" onClick={() => go(`/score/${game.id}`)}>
          <Icon name="score" />
          {t("score_only")}
        </button>
      </div>
      <small aria-live="polite">
        {current === "full" ? t("depth_full_note") : ui.counters?.about()}
      </small>
    </fieldset>
  );
}
