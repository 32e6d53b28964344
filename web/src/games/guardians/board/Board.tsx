import type { RenderableProps } from "preact";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import {
  cardName,
  controllerOf,
  type GuardiansState,
  playerOf,
  printed,
  SEATS,
  type Space,
  upgradesOf,
  useGuardians,
} from "../model";
import { t } from "../words";

interface Props {
  onPick?: (space: Space) => void;
  picked?: (Space | undefined)[];
  /** Spaces that the player can use now. */
  highlighted?: Space[];
}

/** The spaces in the order that this phone's player sees them. */
export function useSpaces(): Space[] {
  return useGuardians().session.seat.value === "p2" ? printed.spaces.toReversed() : printed.spaces;
}

export function Board({ onPick, picked = [], highlighted = [] }: RenderableProps<Props>) {
  const { state } = useGuardians();
  return (
    <fieldset class="g-board" aria-label={t("board")}>
      {useSpaces().map((space) => {
        const classes = [
          "g-space",
          controllerOf(state, space),
          space in state.strongholds && "g-stronghold",
          state.strongholds[space]?.rubble && "g-rubble",
          highlighted.includes(space) && "g-highlighted",
          state.combat?.space === space && "g-in-combat",
        ];
        const attributes = { class: classes.filter(Boolean).join(" "), "data-space": space };
        return onPick ? (
          <Button
            key={space}
            {...attributes}
            aria-pressed={picked.includes(space)}
            onClick={() => onPick(space)}
          >
            <SpaceContents state={state} space={space} />
          </Button>
        ) : (
          <div key={space} {...attributes}>
            <SpaceContents state={state} space={space} />
          </div>
        );
      })}
    </fieldset>
  );
}

function SpaceContents({ state, space }: { state: GuardiansState; space: Space }) {
  const stronghold = state.strongholds[space];
  const terrain = state.terrain[space];
  const upgrades = upgradesOf(stronghold);
  const attached = upgrades[0] ?? stronghold?.downgrade;
  return (
    <>
      <span class="visually-hidden">{describeSpace(state, space)}</span>
      <span class="g-corner" aria-hidden="true">
        <span>{space}</span>
        {stronghold && <GameIcon of={stronghold.rubble ? "rubble" : "stronghold"} />}
        {!stronghold?.rubble && <Marker player={controllerOf(state, space)} />}
      </span>
      <span class="g-pieces" aria-hidden="true">
        {SEATS.map((seat) => {
          const { stacks, garrisons } = playerOf(state, seat);
          const stack = stacks[space];
          return [
            stack && (
              <span key={seat} class={`g-shield ${seat} ${stack.turned ? "g-turned" : ""}`}>
                <GameIcon of={stack.shield} />
                <Marker player={seat} />
              </span>
            ),
            garrisons.includes(space) && (
              <span key={`${seat} garrison`} class={`g-garrison ${seat}`}>
                <GameIcon of="garrison" />
                {!stack && <Marker player={seat} />}
              </span>
            ),
          ];
        })}
      </span>
      {effectsOn(state, space).map((card) => (
        <span key={card} class="g-effect" aria-hidden="true">
          {cardName(card, state)}
        </span>
      ))}
      <span class="g-space-card" aria-hidden="true">
        {upgrades.map((card) => (
          <GameIcon key={card} of="upgrade" />
        ))}
        {stronghold?.downgrade && <GameIcon of="downgrade" />}
        {attached && cardName(attached, state)}
        {stronghold?.rubble && t("rubble")}
        {terrain && terrain.owner !== state.control[space] && <Marker player={terrain.owner} />}
        {terrain && cardName(terrain.card, state)}
      </span>
    </>
  );
}

/** The cards whose lasting effects are on a space, or on the stack there. */
function effectsOn(state: GuardiansState, space: Space): string[] {
  const effects = Object.values(state.effects ?? {});
  return [...new Set(effects.flatMap((effect) => (effect.space === space ? effect.card : [])))];
}

function describeSpace(state: GuardiansState, space: Space): string {
  const nameOf = (seat: string) => playerOf(state, seat).name;
  const stronghold = state.strongholds[space];
  const cards = [
    state.terrain[space]?.card,
    ...upgradesOf(stronghold),
    stronghold?.downgrade,
    ...effectsOn(state, space),
  ];
  const pieces = SEATS.flatMap((seat) => {
    const { name, stacks, garrisons } = playerOf(state, seat);
    const stack = stacks[space];
    return [
      stack && t("owned", { name, what: term("shield", stack.shield) }),
      stack?.turned && t("turned"),
      garrisons.includes(space) && t("owned", { name, what: t("garrison") }),
    ];
  });
  const what = stronghold
    ? stronghold.rubble
      ? t("rubble")
      : term("kind", "stronghold")
    : t("land");
  const place = t("owned", { name: nameOf(controllerOf(state, space)), what });
  const parts = [place, ...cards.map((card) => card && cardName(card, state)), ...pieces];
  return `${space}: ${parts.filter(Boolean).join(", ")}`;
}
