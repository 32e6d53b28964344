import type { Change, Entry } from "../../../../api/types";
import { netted, parseKey } from "../../../../table/model/changes";
import { hasTerm } from "../../../../words";
import { signed } from "../../../../words/fill";
import type { MarsState } from "../../model";
import { t } from "../words";
import { eventName, FROM_EVENT, ownerName, partyName } from "./model";

export function sourceName(source: string): string | undefined {
  if (source === "chairman") return t("chairman");
  if (hasTerm("party", source)) return partyName(source);
  const event = source.slice(FROM_EVENT.length);
  return source.startsWith(FROM_EVENT) && hasTerm("event", event) ? eventName(event) : undefined;
}

function gained({ before, after }: Change): number {
  return Number(after ?? 0) - Number(before ?? 0);
}

export function describeChange(change: Change, state: MarsState): string | null | undefined {
  const [box, group = "", id = "", part, owner = ""] = change.key.split(".");
  if (box !== "turmoil") return undefined;
  const after = String(change.after);
  if (group === "ruling_party") return t("rules", { party: partyName(after) });
  if (group === "dominant_party") return t("now_dominant", { party: partyName(after) });
  if (group === "chairman") return t("now_chairman", { name: ownerName(after, state) });
  if (group === "influence") return t("influence_of", { name: ownerName(id, state), after });
  if (group !== "parties") return null;
  const party = partyName(id);
  if (part === "leader")
    return change.after ? t("now_leader", { party, name: ownerName(after, state) }) : null;
  return t("delegates_in", { party, name: ownerName(owner, state), by: signed(gained(change)) });
}

/** One instruction for a change of the committee. A change of government has its own. */
function chore(change: Change, state: MarsState): string[] {
  const [, group, id = "", part, owner = ""] = change.key.split(".");
  const after = String(change.after);
  if (group === "dominant_party") return [t("move_dominance", { party: partyName(after) })];
  if (group === "ruling_party") return [t("show_policy", { party: partyName(after) })];
  if (group === "chairman") return [t("seat_chairman", { name: ownerName(after, state) })];
  if (group === "lobby" && change.after) return [t("refill_lobby", { name: ownerName(id, state) })];
  if (group !== "parties") return [];
  const party = partyName(id);
  if (part === "leader") {
    const isOvertaken = change.before && change.after;
    return isOvertaken ? [t("seat_leader", { party, name: ownerName(after, state) })] : [];
  }
  const facts = { party, name: ownerName(owner, state), count: Math.abs(gained(change)) };
  return [t(gained(change) > 0 ? "add_delegates" : "take_delegates", facts)];
}

function ofGovernment({ changes, workings }: Entry, state: MarsState): string[] {
  const party = workings.find(({ code }) => code === "new_government")?.facts.party;
  if (!party) return [];
  const ofLeader = changes.find(({ key }) => key === `turmoil.parties.${party}.leader`);
  const name = ownerName(String(ofLeader?.before), state);
  return [t("form_government", { party: partyName(String(party)), name })];
}

function ofHands({ changes }: Entry, state: MarsState): string[] {
  return changes.flatMap((change) => {
    const { player = "", path } = parseKey(change.key);
    const isOurs = ["global_event", "policy"].includes(change.why.code);
    const [name, count] = [ownerName(player, state), gained(change)];
    if (path[0] !== "hand" || !isOurs || !count) return [];
    return [t(count > 0 ? "draws" : "discards", { name, count: Math.abs(count) })];
  });
}

export function onTheTable(entry: Entry, state: MarsState): string[] {
  const isMove = entry.kind === "move";
  const government = isMove ? ofGovernment(entry, state) : [];
  const isTold = ({ key, why }: Change) =>
    government.length > 0 && why.code === "new_government" && !key.endsWith("dominant_party");
  const changes = entry.changes.filter((each) => each.key.startsWith("turmoil.") && !isTold(each));
  const chores = netted(changes).flatMap((change) => chore(change, state));
  return [...government, ...chores, ...(isMove ? ofHands(entry, state) : [])];
}
