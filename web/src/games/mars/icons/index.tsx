import { Glyph } from "../../../ui/Icon";
import { printed } from "../model";
import { PATHS } from "./paths";
import { Token } from "./Token";

export { PATHS };

/** An icon beside a label. A resource has the same icon as on a card. */
export function MarsIcon({ of }: { of: string }) {
  const isResource = [...printed.resources, ...printed.card_resources].some((id) => id === of);
  return (
    <span class={`symbol ${of}`}>
      {isResource ? <Token shape="resource" of={of} /> : <Glyph path={PATHS[of] ?? ""} />}
    </span>
  );
}
