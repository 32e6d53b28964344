import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { preloadDescriptions } from "../cards/descriptions";
import { expansions, PlayerPanels } from "../expansion";
import { CorporationEntry } from "../forms/CorporationEntry";
import { HandPanel } from "../hand/HandPanel";
import { Mat, PlayerHeader } from "../mat/Mat";
import { Tableau } from "../mat/Tableau";
import { type MarsMove, type Player, useMars } from "../model";
import type { ActionsProps } from "./Actions";
import { BoardCheck } from "./BoardCheck";
import { CorporationChoice } from "./CorporationChoice";
import { HeatSwitch } from "./Payment";
import { PHASES } from "./phases";

const SHORTCUTS: MarsMove["type"][] = [
  "buy_cards",
  "first_action",
  "card_action",
  "convert_plants",
  "convert_heat",
];

export function Play({ player }: { player: string }) {
  const { state } = useMars();
  const me = state.players[player] as Player;
  useEffect(() => preloadDescriptions(state), [state]);
  const phaseKey = `${state.phase} ${me.corporation} ${me.extra_actions > 0}`;
  const phaseOffers = useOffers(player, {}, phaseKey);
  // Other players' moves rarely change these offers, so off turn only this mat refreshes them.
  const refreshKey = state.active_player === player ? undefined : JSON.stringify([state.phase, me]);
  const offers = useOffers(player, { types: SHORTCUTS }, refreshKey);
  if (state.phase === "setup" && !me.corporation) {
    return (
      <>
        <HandPanel player={player} me={me} />
        <CorporationChoice player={player} />
      </>
    );
  }
  const screens = Object.assign({}, PHASES, ...expansions.map((expansion) => expansion.phases));
  const Phase: ComponentType<ActionsProps> = screens[me.extra_actions ? "action" : state.phase];
  // Between generations the panels have a checklist, which a long hand would push out of view.
  const isHandFirst = state.phase === "research" || state.phase === "action";
  const panels = <PlayerPanels at="mat" player={player} me={me} />;
  return (
    <>
      <PlayerHeader me={me} />
      {!me.corporation && <CorporationEntry player={player} me={me} />}
      <Mat player={player} me={me} />
      <Phase {...{ player, me, offers, phaseOffers }} />
      <HeatSwitch offers={phaseOffers} />
      {!isHandFirst && panels}
      <HandPanel player={player} me={me} />
      {state.phase === "research" && <BoardCheck />}
      {isHandFirst && panels}
      <Tableau me={me} />
    </>
  );
}
