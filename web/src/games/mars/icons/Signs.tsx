import type { ComponentChildren } from "preact";
import { term } from "../../../words";
import { spoken } from "../cards/cardText";
import { t } from "../words";
import type { Sign } from "./signs";
import { Token } from "./Token";

function drawn(sign: Sign): ComponentChildren {
  if (typeof sign === "string") return <span>{sign}</span>;
  if (Array.isArray(sign)) return <span>{sign.map(drawn)}</span>;
  if ("shape" in sign) return <Token {...sign} />;
  if ("frame" in sign) return <span class={`sign-${sign.frame}`}>{sign.signs.map(drawn)}</span>;
  if ("words" in sign) return <span class="sign-words">{spoken(sign.words, sign.name)}</span>;
  return <span class="sign-label">{"term" in sign ? term(...sign.term) : t(sign.label)}</span>;
}

/** A picture is for the eye alone. Whoever shows one gives its words too. */
export function Signs({ of }: { of: Sign[] }) {
  return (
    <span class="signs" aria-hidden="true">
      {of.map(drawn)}
    </span>
  );
}
