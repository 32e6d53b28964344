import type { Edit } from "../../../table/session/adjustments";
import { SheetButton } from "../../../ui/SheetButton";
import { CardSearch } from "../cards/CardSearch";
import type { PlayerProps } from "../expansion";
import { cardsIn } from "../inPlay";
import { type Face, newUnlistedId, useMars } from "../model";
import { t } from "../words";

interface Props extends PlayerProps {
  label?: string;
  onEntered?: () => void;
}

/** Sets a corporation in a game that has begun, without its starting resources. */
export function CorporationEntry({ player, me, label, onEntered }: Props) {
  const { state, writer } = useMars();
  const keyOf = (path: string) => `players.${player}.${path}`;
  const enter = (id: string, face?: Face) => {
    const edits: Edit[] = [{ op: "set", key: keyOf("corporation"), value: id }];
    if (face) edits.push({ op: "set", key: keyOf(`cards.${id}`), value: { face } });
    if (me.corporation && me.corporation in me.cards)
      edits.push({ op: "remove", key: keyOf(`cards.${me.corporation}`) });
    onEntered?.();
    return writer.adjust(edits);
  };
  const title = t("enter_corporation", { name: me.name });
  return (
    <SheetButton label={label ?? title}>
      {(close) => (
        <CardSearch
          title={title}
          cards={cardsIn(state, "corporation").filter(({ id }) => id !== me.corporation)}
          unlisted={{ kinds: ["corporation"], onPick: (face) => enter(newUnlistedId(), face) }}
          onPick={({ id }) => enter(id)}
          onClose={close}
        />
      )}
    </SheetButton>
  );
}
