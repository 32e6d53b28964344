import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { storedSignal } from "../../../storage";
import { term } from "../../../words";
import { Switch } from "../forms/Switch";
import { pictureOf } from "../icons/notation";
import { Signs } from "../icons/Signs";
import { Token } from "../icons/Token";
import { type Card, type Face, titleOf } from "../model";
import { t } from "../words";
import { gistOf } from "./cardText";
import { descriptionOf } from "./descriptions";

/** A listed card, or one that the group typed in. */
interface Props {
  card: Card | Face;
}

/** For someone who is still learning the icons. */
export const showsWords = storedSignal("mars.words", false);

export function WordsSwitch() {
  return <Switch label={t("show_words")} on={showsWords} />;
}

function CardNumber({ card }: Props) {
  // A listed corporation has no number either.
  const number = "id" in card ? card.number : card.kind !== "corporation" && "?";
  return number ? <span class={`card-number ${card.kind}`}>{number}</span> : null;
}

function CardTags({ card: { tags = [], kind } }: Props) {
  return (
    <span class="card-tags">
      {[...tags, ...(kind === "event" ? [kind] : [])].map((tag, at) => (
        <Token key={at} shape="tag" of={tag} />
      ))}
    </span>
  );
}

function tagNames({ tags = [] }: Card | Face): string {
  return tags.map((tag) => term("tag", tag)).join(" · ");
}

/** A translated name has the printed one beside it. */
export function CardTitle({ card, children }: Props & { children?: ComponentChildren }) {
  const title = titleOf(card);
  return (
    <span class="card-title">
      <span>
        <CardNumber card={card} /> <b>{title}</b>{" "}
        {title !== card.name && <small>{card.name}</small>} {children}
      </span>
      <CardTags card={card} />
    </span>
  );
}

function CardPicture({ card }: Props) {
  const lines = descriptionOf(card);
  // A tableau is drawn again at every move, and its pictures never change.
  return useMemo(() => {
    // What happens at once has no frame, so its effects may wrap one by one.
    const parts = lines.flatMap((line) => (line.code === "line_on_play" ? line.facts.what : line));
    return <Signs of={parts.map((part) => pictureOf(part, card.holds ?? undefined))} />;
  }, [lines, card.holds]);
}

/** What it does, in icons. Its words are there for a screen reader even when they are not shown. */
export function CardText({ card }: Props) {
  return (
    <span class="card-text">
      <CardPicture card={card} />
      <span class={showsWords.value ? undefined : "visually-hidden"}>
        <i>{tagNames(card)}</i> {gistOf(descriptionOf(card))}
      </span>
    </span>
  );
}

/** The whole card, in icons and in words. It `isNamed` if the sheet's title says which it is. */
export function CardFace({ card, isNamed }: Props & { isNamed: boolean }) {
  const title = titleOf(card);
  return (
    <div class="card-face">
      {!isNamed && (
        <h3>
          <CardNumber card={card} /> {title}
        </h3>
      )}
      <p class="card-title">
        <CardTags card={card} />
        <small>{tagNames(card)}</small> {title !== card.name && <small>{card.name}</small>}
      </p>
      <CardPicture card={card} />
      <p class="card-text">{gistOf(descriptionOf(card))}</p>
    </div>
  );
}
