import { stateCount } from "../../../../table/model/limits";
import type { Setting } from "../../../../ui/forms/Setting";
import { choiceSetting, type SelectOptions } from "../../../../ui/forms/Setting";
import { type MarsState, printed } from "../../model";
import { t } from "../words";
import { eventsIn } from "./EventSearch";
import { eventName, NEUTRAL, PLACES, partyName } from "./model";

function delegates(owner: string, rest: Partial<Setting> = {}): Setting[] {
  return printed.parties.map(({ id }) =>
    stateCount(
      `turmoil.parties.${id}.delegates.${owner}`,
      t(owner === NEUTRAL ? "neutrals_in" : "own_in", { party: partyName(id) }),
      { midway: true, ...rest },
    ),
  );
}

/** For a game entered midway these are required, or set-up's committee would stay by default. */
export function tableSettings(players: SelectOptions, state: MarsState | null): Setting[] {
  const parties: SelectOptions = printed.parties.map(({ id }) => [id, partyName(id)]);
  const owners: SelectOptions = [...players, [NEUTRAL, t("neutral")]];
  const events: SelectOptions = eventsIn(state).map(({ id }) => [id, eventName(id)]);
  const midwayField = { midway: true, required: !state };
  return [
    choiceSetting("turmoil.ruling_party", t("ruling_party"), parties, midwayField),
    choiceSetting("turmoil.dominant_party", t("dominant_party"), parties, midwayField),
    choiceSetting("turmoil.chairman", t("chairman"), owners, midwayField),
    ...PLACES.map((place) =>
      choiceSetting(`turmoil.events.${place}`, t(`${place}_event`), events, {
        midway: place === "current",
        optional: place === "current",
      }),
    ),
    ...delegates(NEUTRAL, midwayField),
    ...parties.map(([id, party]) =>
      choiceSetting(`turmoil.parties.${id}.leader`, t("leader_of", { party }), owners, {
        midway: true,
      }),
    ),
  ];
}

export function playerSettings(player: string): Setting[] {
  return [
    stateCount(`turmoil.lobby.${player}`, t("in_lobby"), { midway: true }),
    ...delegates(player),
  ];
}
