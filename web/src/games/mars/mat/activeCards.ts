import { corporationsOf, findCard, type Player } from "../model";

/** The player's cards that have an action or hold resources. */
export function activeCards(me: Player) {
  return [...new Set([...corporationsOf(me), ...Object.keys(me.cards)])].flatMap((id) => {
    const card = findCard(id, me);
    if (!card) return [];
    const hasAction = "id" in card ? card.has_action : Boolean(card.action);
    const isUsed = me.used_actions.includes(id);
    const resources = me.cards[id]?.resources ?? 0;
    const summary = { id, holds: card.holds, resources, isUsed, isUnused: hasAction && !isUsed };
    return hasAction || card.holds ? [summary] : [];
  });
}

export function resourcesOnCards(me: Player, resource: string): number {
  const holders = activeCards(me).filter(({ holds }) => holds === resource);
  return holders.reduce((sum, { resources }) => sum + resources, 0);
}
