import type { GameId, State } from "../api/types";
import { go } from "../route";
import { remembered } from "../storage";
import { Row } from "../ui/fields";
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
  const depth = (tracking: Tracking, icon: IconName, note: string) => (
    <Row
      lead={<Icon name={icon} />}
      note={note}
      pressed={tracking === current}
      onClick={() => chooseDepth(game.id, tracking)}
    >
      {t(`depth_${tracking}`)}
    </Row>
  );
  return (
    <fieldset class="stack depths" aria-label={t("depth")}>
      <h2 class="stage">{t("depth")}</h2>
      {ui.counters && depth("counters", "counters", ui.counters.about())}
      {depth("full", "card", t("depth_full_note"))}
      <Row
        lead={<Icon name="score" />}
        note={t("score_only_note")}
        onClick={() => go(`/score/${game.id}`)}
      >
        {t("score_only")}
      </Row>
    </fieldset>
  );
}
