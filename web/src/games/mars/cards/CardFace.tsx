import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { storedSignal } from "../../../storage";
import { term } from "../../../words";
import { Switch } from "../forms/Switch";
import { hasPhraseText } from "../icons/elements";
import { Pictures } from "../icons/Pictures";
import { picturesOfCard } from "../icons/phrases";
import { Token } from "../icons/Token";
import { type Card, type Face, titleOf } from "../model";
import { t } from "../words";
import { descriptionOf } from "./descriptions";
import { formatLines } from "./phraseText";

interface Props {
  card: Card | Face;
}

/** For players who are still learning the icons. */
export const showsText = storedSignal("mars.words", false);

export function TextSwitch() {
  return <Switch label={t("show_words")} on={showsText} />;
}

function CardNumber({ card }: Props) {
  // An unlisted card shows "?", but corporations never have a number.
  const number = "id" in card ? card.number : card.kind !== "corporation" && "?";
  return number ? <span class={`card-number ${card.kind}`}>{number}</span> : null;
}

function CardTags({ card: { tags = [], kind } }: Props) {
  return (
    <span class="card-tags">
      {[...tags, ...(kind === "event" ? [kind] : [])].map((tag, index) => (
        <Token key={index} shape="tag" of={tag} />
      ))}
    </span>
  );
}

function tagNames({ tags = [] }: Card | Face): string {
  return tags.map((tag) => term("tag", tag)).join(" · ");
}

/** A translated name is followed by the printed name. */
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

/** Beside the card's text, a part that has no picture is left out, or it would be read twice. */
function CardPicture({ card, isBesideText }: Props & { isBesideText: boolean }) {
  const lines = descriptionOf(card);
  // The tableau renders after every move, and its pictures do not change.
  return useMemo(() => {
    const pictures = picturesOfCard(lines, card.holds);
    return (
      <Pictures of={pictures.filter((picture) => !(isBesideText && hasPhraseText(picture)))} />
    );
  }, [lines, card.holds, isBesideText]);
}

/** The card's effects as icons. Screen readers always get the text. */
export function CardText({ card }: Props) {
  return (
    <span class="card-text">
      <CardPicture card={card} isBesideText={showsText.value} />
      <span class={showsText.value ? undefined : "visually-hidden"}>
        <i>{tagNames(card)}</i> {formatLines(descriptionOf(card))}
      </span>
    </span>
  );
}

/** The whole card, in icons and text. `isNamed` means that the sheet's title already names it. */
export function CardFace({ card, isNamed }: Props & { isNamed: boolean }) {
  const title = titleOf(card);
  return (
    <div class="panel card-face">
      {!isNamed && (
        <h3>
          <CardNumber card={card} /> {title}
        </h3>
      )}
      <p class="card-title">
        <CardTags card={card} />
        <small>{tagNames(card)}</small> {title !== card.name && <small>{card.name}</small>}
      </p>
      <CardPicture card={card} isBesideText />
      <p class="card-text">{formatLines(descriptionOf(card))}</p>
    </div>
  );
}
