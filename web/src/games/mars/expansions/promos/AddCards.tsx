import { SheetButton } from "../../../../ui/SheetButton";
import { CardSearch } from "../../cards/CardSearch";
import type { PlayerProps } from "../../expansion";
import { cardsIn } from "../../inPlay";
import { printed, useMars } from "../../model";
import { t } from "../words";

/** Corrections for the owner of Self-Replicating Robots or Merger, which bring in other cards. */
export function AddCards({ player, me }: PlayerProps) {
  const { state, setValue } = useMars();
  const additions = [
    {
      owner: "self_replicating_robots",
      title: t("add_waiting"),
      kinds: printed.project_kinds,
      group: "robots",
      value: 2,
    },
    {
      owner: "merger",
      title: t("add_corporation"),
      kinds: ["corporation" as const],
      group: "cards",
      value: {},
    },
  ];
  return additions
    .filter(({ owner }) => owner in me.cards)
    .map(({ owner, title, kinds, group, value }) => (
      <div key={owner} class="columns pickers">
        <SheetButton label={title}>
          {(close) => (
            <CardSearch
              title={title}
              cards={cardsIn(state, ...kinds).filter(({ id }) => !(id in me.cards))}
              onClose={close}
              onPick={({ id }) => setValue(`players.${player}.${group}.${id}`, value)}
            />
          )}
        </SheetButton>
      </div>
    ));
}
