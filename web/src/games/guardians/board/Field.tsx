import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { Sign } from "../icons";
import {
  cardName,
  type GuardiansState,
  playerOf,
  printed,
  SEATS,
  type Space,
  useGuardians,
} from "../model";
import { t } from "../words";

interface Props {
  onPick?: (space: Space) => void;
  picked?: (Space | undefined)[];
  /** Spaces worth tapping now. */
  inviting?: Space[];
}

/** The board as this phone's player sits at it. */
export function useSpaces(): Space[] {
  return useGuardians().session.seat.value === "p2" ? printed.spaces.toReversed() : printed.spaces;
}

export function Field({ onPick, picked = [], inviting = [] }: Props) {
  const { state } = useGuardians();
  return (
    <fieldset class="g-field" aria-label={t("board")}>
      {useSpaces().map((space) => {
        const classes = [
          "g-space",
          state.control[space] ?? printed.side_of[space],
          space in state.strongholds && "g-keep",
          state.strongholds[space]?.rubble && "g-rubble",
          inviting.includes(space) && "g-inviting",
          state.combat?.space === space && "g-fought-over",
        ];
        const shared = { class: classes.filter(Boolean).join(" "), "data-space": space };
        return onPick ? (
          <button
            type="button"
            key={space}
            {...shared}
            aria-pressed={picked.includes(space)}
            onClick={() => onPick(space)}
          >
            <Contents state={state} space={space} />
          </button>
        ) : (
          <div key={space} {...shared}>
            <Contents state={state} space={space} />
          </div>
        );
      })}
    </fieldset>
  );
}

function Contents({ state, space }: { state: GuardiansState; space: Space }) {
  const keep = state.strongholds[space];
  const terrain = state.terrain[space];
  const attached = keep?.upgrade ?? keep?.downgrade;
  return (
    <>
      <span class="visually-hidden">{describeSpace(state, space)}</span>
      <span class="g-corner" aria-hidden="true">
        <span>{space}</span>
        {keep && <Sign of={keep.rubble ? "rubble" : "stronghold"} />}
        {!keep?.rubble && <Marker player={state.control[space] ?? printed.side_of[space]} />}
      </span>
      <span class="g-pieces" aria-hidden="true">
        {SEATS.map((seat) => {
          const { stacks, garrisons } = playerOf(state, seat);
          const stack = stacks[space];
          return [
            stack && (
              <span key={seat} class={`g-shield ${seat} ${stack.turned ? "g-turned" : ""}`}>
                <Sign of={stack.shield} />
                <Marker player={seat} />
              </span>
            ),
            garrisons.includes(space) && (
              <span key={`${seat} garrison`} class={`g-garrison ${seat}`}>
                <Sign of="garrison" />
                {!stack && <Marker player={seat} />}
              </span>
            ),
          ];
        })}
      </span>
      <span class="g-ground" aria-hidden="true">
        {keep?.upgrade && <Sign of="upgrade" />}
        {keep?.downgrade && <Sign of="downgrade" />}
        {attached && cardName(attached, state)}
        {keep?.rubble && t("rubble")}
        {terrain && terrain.owner !== state.control[space] && <Marker player={terrain.owner} />}
        {terrain && cardName(terrain.card, state)}
      </span>
    </>
  );
}

function describeSpace(state: GuardiansState, space: Space): string {
  const nameOf = (seat: string) => playerOf(state, seat).name;
  const keep = state.strongholds[space];
  const cards = [state.terrain[space]?.card, keep?.upgrade, keep?.downgrade];
  const pieces = SEATS.flatMap((seat) => {
    const { name, stacks, garrisons } = playerOf(state, seat);
    const stack = stacks[space];
    return [
      stack && t("owned", { name, what: term("shield", stack.shield) }),
      stack?.turned && t("turned"),
      garrisons.includes(space) && t("owned", { name, what: t("garrison") }),
    ];
  });
  const what = keep ? (keep.rubble ? t("rubble") : term("kind", "stronghold")) : t("land");
  const ground = t("owned", { name: nameOf(state.control[space] ?? printed.side_of[space]), what });
  const parts = [ground, ...cards.map((card) => card && cardName(card, state)), ...pieces];
  return `${space}: ${parts.filter(Boolean).join(", ")}`;
}
