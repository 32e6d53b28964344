import type { ComponentChildren } from "preact";
import { term } from "../../../words";
import { formatPhrase } from "../cards/phraseText";
import { t } from "../words";
import type { Picture } from "./elements";
import { Token } from "./Token";

function render(picture: Picture): ComponentChildren {
  if (typeof picture === "string") return <span>{picture}</span>;
  if (Array.isArray(picture)) return <span>{picture.map(render)}</span>;
  if ("shape" in picture) return <Token {...picture} />;
  if ("frame" in picture)
    return <span class={`picture-${picture.frame}`}>{picture.pictures.map(render)}</span>;
  if ("words" in picture)
    return <span class="picture-words">{formatPhrase(picture.words, picture.name)}</span>;
  return (
    <span class="picture-label">
      {"term" in picture ? term(...picture.term) : t(picture.label)}
    </span>
  );
}

/** Hidden from screen readers, so the caller must also provide the text. */
export function Pictures({ of }: { of: Picture[] }) {
  return (
    <span class="pictures" aria-hidden="true">
      {of.map(render)}
    </span>
  );
}
