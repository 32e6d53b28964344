import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { preloadDescriptions } from "../cards/descriptions";
import { boxes, PlayerPanels } from "../expansion";
import { CorporationEntry } from "../forms/CorporationEntry";
import { Corporation, Mat } from "../mat/Mat";
import { Tableau } from "../mat/Tableau";
import { type MarsMove, type Player, useMars } from "../model";
import type { ActionsProps } from "./Actions";
import { Opening } from "./Opening";
import { HeatSwitch } from "./Payment";
import { PHASES } from "./phases";
import { Stocktake } from "./Stocktake";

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
  // Other players' moves seldom alter these, so off its turn a phone follows only its own mat.
  const moment = state.active_player === player ? undefined : JSON.stringify([state.phase, me]);
  const offers = useOffers(player, { types: SHORTCUTS }, moment);
  const listed = useOffers(player, {}, `${state.phase} ${me.corporation} ${me.extra_actions > 0}`);
  if (state.phase === "setup" && !me.corporation) return <Opening player={player} />;
  const screens = Object.assign({}, PHASES, ...boxes.map((box) => box.phases));
  const Phase: ComponentType<ActionsProps> = screens[me.extra_actions ? "action" : state.phase];
  return (
    <>
      <Corporation me={me} />
      {!me.corporation && <CorporationEntry player={player} me={me} />}
      <Mat player={player} me={me} />
      <Phase {...{ player, me, offers, listed }} />
      <HeatSwitch offers={listed} />
      {state.phase === "research" && <Stocktake />}
      <PlayerPanels at="mat" player={player} me={me} />
      <Tableau player={player} me={me} />
    </>
  );
}
