import { useState } from "preact/hooks";
import { useIsDrawn } from "../../../ui/useIsDrawn";
import { term } from "../../../words";
import { CardText, CardTitle, showsText, TextSwitch } from "../cards/CardFace";
import { Token } from "../icons/Token";
import { findCard, type Player } from "../model";
import { t } from "../words";

export function Tags({ me }: { me: Player }) {
  const tags = Object.entries(me.tags).filter(([, count]) => count);
  return (
    <ul class="tags">
      {tags.map(([tag, count]) => (
        <li key={tag} title={term("tag", tag)}>
          <Token shape="tag" of={tag} />
          <span class={showsText.value ? undefined : "visually-hidden"}>{term("tag", tag)}</span>{" "}
          <b>{String(count)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Appears one frame after the rest of the screen, so that the next player's mat shows sooner. */
export function Tableau({ me }: { me: Player }) {
  if (!useIsDrawn()) return <div aria-busy="true" />;
  return (
    <>
      <Tags me={me} />
      <PlayedCards me={me} />
    </>
  );
}

export function PlayedCards({ me }: { me: Player }) {
  const cards = Object.keys(me.cards).filter((id) => id !== me.corporation);
  // Late in a game the list is most of the page, so it is rendered only while open.
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? new Set(me.corporation ? [me.corporation, ...cards] : cards) : [];
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("played_cards", { count: cards.length })}</summary>
      <ul class="played-cards">
        {[...shown].map((id) => (
          <PlayedCard key={id} id={id} me={me} />
        ))}
      </ul>
      <TextSwitch />
    </details>
  );
}

function PlayedCard({ id, me }: { id: string; me: Player }) {
  const resources = me.cards[id]?.resources;
  const card = findCard(id, me);
  if (!card) return null;
  const { holds, cost } = card;
  return (
    <li>
      <p>
        <CardTitle card={card}>
          {me.used_actions.includes(id) && <small>{t("used")}</small>}
        </CardTitle>
        {holds && (
          <b class="held">
            <span aria-hidden="true">{resources}</span>
            <Token shape="resource" of={holds} />
            <span class="visually-hidden">
              {t("amount_of", { amount: resources, what: term("resource", holds) })}
            </span>
          </b>
        )}
        {cost ? <small>{cost} M€</small> : null}
      </p>
      <CardText card={card} />
    </li>
  );
}
