import { term } from "../../../words";
import { currentReminder, usesOlderTexts } from "../cards/cardText";
import { OwnedCardRow, permanentCards } from "../cards/PermanentCards";
import { cardName, type GuardiansState, playerOf, printed, useGuardians } from "../model";
import { t } from "../words";

const TIMINGS: Partial<Record<GuardiansState["phase"], string[]>> = {
  organise: ["draw", "organise", "up_cards"],
  movement: ["movement"],
  settlement: ["settlement"],
};

// These matter only if the deck is counted.
const DECK_REMINDERS = ["deck", "tes_let_leader_with_foresight"];

/** Abilities that the players must apply by hand in this phase. */
export function Reminders() {
  const { state } = useGuardians();
  const timings = [...(TIMINGS[state.phase] ?? []), "any_time"];
  const due = [...permanentCards(state), ...Object.values(state.effects ?? {})].filter(
    ({ card, player }) => {
      const { when = "", code } = currentReminder(card, state) ?? {};
      if (DECK_REMINDERS.includes(code ?? "") && playerOf(state, player).deck === null)
        return false;
      const isDrawKnown = when !== "draw" || playerOf(state, player).draw;
      return timings.includes(when) && isDrawKnown;
    },
  );
  return (
    <>
      {usesOlderTexts(state) && <p class="g-caveat">{t("older_texts")}</p>}
      {due.map(({ card, player }, index) => (
        <OwnedCardRow key={index} card={card} player={player} />
      ))}
    </>
  );
}

/** Reminders for creatures that act outside combat. Nobody has entered them, so list them all. */
export function HiddenCardReminders() {
  const { state } = useGuardians();
  const due = Object.entries(printed.cards).flatMap(([id, { kind }]) => {
    const reminder = kind === "creature" && currentReminder(id, state);
    return reminder && TIMINGS[state.phase]?.includes(reminder.when) ? { id, ...reminder } : [];
  });
  if (due.length === 0) return null;
  return (
    <details>
      <summary>{t("hidden_reminders")}</summary>
      {due.map(({ id, code }) => (
        <p key={id}>
          <b>{cardName(id, state)}</b> <small>{term("reminder", code)}</small>
        </p>
      ))}
    </details>
  );
}
