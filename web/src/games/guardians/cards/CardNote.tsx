import { term } from "../../../words";
import { signed } from "../../../words/fill";
import { type Card, printed } from "../model";
import { t } from "../words";
import { textOf, useAbilityTexts } from "./cardText";

/** A card's printed values on one line. */
function describeValues(card: Card): string {
  const { colour, vitality, off_colour, stacking, cmp, ranged } = card;
  const facts = [
    colour ? `${term("colour", colour)} ${vitality ?? 0}` : term("kind", card.kind),
    [card.size, ...(card.classes ?? []).map((id) => term("trait", id))].join(" ").trim(),
    card.kind === "guardian" &&
      `${t("vitality")} ${vitality} · ${t("starts_with", { stones: card.stones ?? 0 })}`,
    card.kind === "stronghold" && `${card.rolls ? "1d6" : ""}${signed(card.defence ?? 0)}`,
    off_colour && `${t("off_colour")} ${signed(off_colour)}`,
    stacking != null && `${t("stacking")} ${stacking}`,
    cmp != null && `${t("cmp")} ${cmp}`,
    ranged != null && `${t("ranged")} ${ranged || ""}`,
    card.receives && t("receives"),
    card.flies && t("flies"),
    card.command && t("command"),
    ...Object.entries(card.terrain_bonus ?? {}).map(
      ([ground, bonus]) => `${term("ground", ground)} ${signed(bonus)}`,
    ),
    ...(card.bribes ?? []).map((vice) => term("vice", vice)),
    ...(card.forbids ?? []).map((ban) => t("bars", { what: term("ban", ban) })),
    card.edition === "promo" && t("promo"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Warns of abilities and values that the rules do not know. */
export function describeCaveats(id: string, card: Card): string {
  const reminder = textOf(id, card)?.reminder;
  const isUnknown = !(id in printed.cards || card.abilities) && card.has_text !== false;
  const caveats = [
    reminder && t("by_hand", { reminder: term("reminder", reminder.code) }),
    isUnknown && t("has_text"),
    card.doubtful?.length && t("doubtful"),
  ];
  return caveats.filter(Boolean).join(" ");
}

/** `isLocal` means that the card is only on this phone. */
export function CardNote({ id, card, isLocal }: { id: string; card: Card; isLocal?: boolean }) {
  return (
    <>
      {describeValues(card)}{" "}
      {useAbilityTexts(id, card).map((text) => (
        <span key={text} class="g-ability">
          {text}{" "}
        </span>
      ))}
      <i class="g-caveat">
        {isLocal && t("only_here")} {describeCaveats(id, card)}
      </i>
    </>
  );
}
