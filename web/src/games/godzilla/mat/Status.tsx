import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { GameIcon, IconValue } from "../icons";
import { type GodzillaState, trackPrefix, useGodzilla } from "../model";
import { t } from "../words";

function describeTrack(state: GodzillaState, circle?: { ahead: number; end: boolean }): string {
  const buildings = state.destroyed.small_building;
  if (!circle) return t(state.round > 1 ? "track_unread" : "track_start", { buildings });
  if (circle.end) return t("track_end");
  const gap = circle.ahead - buildings;
  return gap < 0 ? t("track_passed") : t("track_gap", { gap });
}

export function Status() {
  const { session, state } = useGodzilla();
  const circle = state.box.track[trackPrefix(state) + state.round];
  const ahead = circle && !circle.end ? circle.ahead - state.destroyed.small_building : -1;
  const filled = circle
    ? Number(circle.end) + state.destroyed.small_building / (circle.ahead + 1)
    : 0;
  return (
    <div class="clash-status">
      <div class="gauge">
        <IconValue of="king" label={term("part", "king")} value={session.nameOf(state.king)} />
      </div>
      <div class="gauge">
        <GameIcon of="destroyer" />
        <span class="visually-hidden">{t("destroyer")}</span>
        <span>
          {describeTrack(state, circle)}
          <Delta of={ahead < 0 ? null : ahead} />
        </span>
        <i style={{ width: `${Math.min(100 * filled, 100)}%` }} />
      </div>
    </div>
  );
}
