import { term } from "../../words";
import { type Player, printed } from "./model";
import { m } from "./words";

/** A player's tags and played cards. */
export function Tableau({ me }: { me: Player }) {
  const tags = Object.entries(me.tags).filter(([, count]) => count);
  const cards = Object.entries(me.cards);
  return (
    <>
      <ul class="tags">
        {tags.map(([tag, count]) => (
          <li key={tag}>
            {term("tag", tag)} <b>{String(count)}</b>
          </li>
        ))}
      </ul>
      {cards.length > 0 && (
        <details>
          <summary>{m("played_cards", { count: cards.length })}</summary>
          <ul class="changes">
            {cards.map(([id, { resources, face }]) => {
              const card = printed.cards.get(id) ?? { ...face, number: "?" };
              return (
                <li key={id}>
                  <span>
                    <span class={`card-number ${card.kind}`}>{card.number}</span> {card.name}{" "}
                    {face?.kind === "active" && <small>{m("manual")}</small>}
                    {me.used_actions.includes(id) && <small>{m("used")}</small>}
                  </span>
                  {card.holds && (
                    <b>
                      {m("amount_of", { amount: resources, what: term("resource", card.holds) })}
                    </b>
                  )}
                </li>
              );
            })}
          </ul>
        </details>
      )}
    </>
  );
}
