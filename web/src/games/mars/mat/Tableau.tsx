import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { term } from "../../../words";
import { CardText, CardTitle, showsText, TextSwitch } from "../cards/CardFace";
import type { PlayerProps } from "../expansion";
import { Token } from "../icons/Token";
import { findCard, type Player, useMars } from "../model";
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

export function Tableau({ player, me }: PlayerProps) {
  const cards = Object.keys(me.cards).filter((id) => id !== me.corporation);
  // Late in a game the list is most of the page, so it is rendered only while open.
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? new Set(me.corporation ? [me.corporation, ...cards] : cards) : [];
  return (
    <>
      <Tags me={me} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("played_cards", { count: cards.length })}</summary>
        <ul class="played-cards">
          {[...shown].map((id) => (
            <PlayedCard key={id} {...{ id, player, me }} />
          ))}
        </ul>
        <TextSwitch />
      </details>
    </>
  );
}

function PlayedCard({ id, player, me }: PlayerProps & { id: string }) {
  const { enterPaid } = useMars();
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
      {me.used_actions.includes(id) && (
        <Button dim onClick={() => enterPaid({ type: "card_action", player, card: id })}>
          {t("use_again")}
        </Button>
      )}
    </li>
  );
}
