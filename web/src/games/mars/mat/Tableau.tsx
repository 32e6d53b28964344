import { term } from "../../../words";
import type { PlayerProps } from "../box";
import { CardNumber, CardText } from "../cards/CardRow";
import { FaceText, NoNumber } from "../cards/Unlisted";
import { type Player, paid, printed, titleOf, useMars } from "../model";
import { m } from "../words";

export function Tags({ me }: { me: Player }) {
  const tags = Object.entries(me.tags).filter(([, count]) => count);
  return (
    <ul class="tags">
      {tags.map(([tag, count]) => (
        <li key={tag}>
          {term("tag", tag)} <b>{String(count)}</b>
        </li>
      ))}
    </ul>
  );
}

/** A player's tags, corporation and played cards. */
export function Tableau({ player, me }: PlayerProps) {
  const cards = Object.keys(me.cards).filter((id) => id !== me.corporation);
  return (
    <>
      <Tags me={me} />
      <details>
        <summary>{m("played_cards", { count: cards.length })}</summary>
        <ul class="played-cards">
          {[...new Set([...(me.corporation ? [me.corporation] : []), ...cards])].map((id) => (
            <Played key={id} {...{ id, player, me }} />
          ))}
        </ul>
      </details>
    </>
  );
}

function Played({ id, player, me }: PlayerProps & { id: string }) {
  const { enter } = useMars();
  const card = printed.cards.get(id);
  const { resources, face } = me.cards[id] ?? {};
  const { holds, cost } = card ?? face ?? {};
  return (
    <li>
      <p>
        <span>
          {card ? <CardNumber card={card} /> : face && <NoNumber face={face} />}{" "}
          <b>{card ? titleOf(card) : face?.name}</b>{" "}
          {me.used_actions.includes(id) && <small>{m("used")}</small>}
        </span>
        {holds && <b>{m("amount_of", { amount: resources, what: term("resource", holds) })}</b>}
        {cost ? <small>{cost} M€</small> : null}
      </p>
      {card ? <CardText card={card} /> : face && <FaceText face={face} />}
      {me.used_actions.includes(id) && (
        <button
          type="button"
          class="dim"
          onClick={() => enter(paid({ type: "card_action", player, card: id }))}
        >
          {m("use_again")}
        </button>
      )}
    </li>
  );
}
