import type { GameId, State } from "../../api/types";
import { navigate } from "../../route";
import { storedSignal } from "../../storage";
import { Row } from "../../ui/controls";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../words";
import type { GameProps } from "./GameLoader";

type Tracking = State["tracking"];

const lastDepths = storedSignal<Partial<Record<GameId, Tracking>>>("depths", {});

/** The depth that was last chosen for this game. */
export function depthOf({ ui, game }: GameProps): Tracking {
  return (ui.counters && lastDepths.value[game.id]) || "full";
}

export function chooseDepth(game: GameId, tracking: Tracking): void {
  lastDepths.value = { ...lastDepths.peek(), [game]: tracking };
}

export function DepthPicker({ ui, game }: GameProps) {
  const current = depthOf({ ui, game });
  const depthRow = (tracking: Tracking, icon: IconName, note: string) => (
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
      <h2 class="setup-step">{t("depth")}</h2>
      {ui.counters && depthRow("counters", "counters", ui.counters.about())}
      {depthRow("full", "card", t("depth_full_note"))}
      <Row
        lead={<Icon name="score" />}
        note={t("score_only_note")}
        onClick={() => navigate(`/score/${game.id}`)}
      >
        {t("score_only")}
      </Row>
    </fieldset>
  );
}
