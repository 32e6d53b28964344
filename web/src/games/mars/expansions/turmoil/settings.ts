import { stateCount } from "../../../../table/model/limits";
import type { Setting } from "../../../../ui/forms/Setting";
import { type MarsState, printed } from "../../model";
import { t } from "../words";
import { eventsIn } from "./EventSearch";
import { eventName, NEUTRAL, PLACES, partyName } from "./model";

type Named = [id: string, name: string][];

function choice(key: string, label: string, options: Named, rest: Partial<Setting>): Setting {
  return { key: `turmoil.${key}`, label, kind: "choice", options, ...rest } as Setting;
}

function delegates(owner: string, rest: Partial<Setting> = {}): Setting[] {
  return printed.parties.map(({ id }) =>
    stateCount(
      `turmoil.parties.${id}.delegates.${owner}`,
      t(owner === NEUTRAL ? "neutrals_in" : "own_in", { party: partyName(id) }),
      { midway: true, ...rest },
    ),
  );
}

/** Midway, what set-up would have put in the committee must not stand for want of a figure. */
export function tableSettings(players: Named, state: MarsState | null): Setting[] {
  const parties: Named = printed.parties.map(({ id }) => [id, partyName(id)]);
  const owners: Named = [...players, [NEUTRAL, t("neutral")]];
  const events: Named = eventsIn(state).map(({ id }) => [id, eventName(id)]);
  const asked = { midway: true, required: !state };
  return [
    choice("ruling_party", t("ruling_party"), parties, asked),
    choice("dominant_party", t("dominant_party"), parties, asked),
    choice("chairman", t("chairman"), owners, asked),
    ...PLACES.map((place) =>
      choice(`events.${place}`, t(`${place}_event`), events, {
        midway: place === "current",
        optional: place === "current",
      }),
    ),
    ...delegates(NEUTRAL, asked),
    ...parties.map(([id, party]) =>
      choice(`parties.${id}.leader`, t("leader_of", { party }), owners, { midway: true }),
    ),
  ];
}

export function playerSettings(player: string): Setting[] {
  return [
    stateCount(`turmoil.lobby.${player}`, t("in_lobby"), { midway: true }),
    ...delegates(player),
  ];
}
