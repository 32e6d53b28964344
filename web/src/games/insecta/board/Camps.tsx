import { Delta } from "../../../table/entries/Delta";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import { type Camp, campsIn, printed, seatsWhere, useInsecta } from "../model";
import { t } from "../words";

interface Props {
  onPick?: (camp: Camp) => void;
  isDim?: (camp: Camp) => boolean;
}

/** The ten camps, with their stacks and pawns. */
export function Camps({ onPick, isDim }: Props) {
  const { session, state } = useInsecta();
  const draw = (camp: Camp, continent: string) => {
    const content = (
      <>
        <b>{term("camp", camp)} </b>
        {seatsWhere(state, (player) => player.camp === camp).map((seat) => (
          <span key={seat}>
            <Marker player={seat} />
            <span class="visually-hidden">{session.nameOf(seat)} </span>
          </span>
        ))}
        <small>
          <GameIcon of="insect" />
          <span class="visually-hidden">{t("in_stack")}</span>
          {state.stacks[camp]}
          <Delta of={state.stacks[camp]} />
        </small>
      </>
    );
    const classes = `${continent} ${isDim?.(camp) ? "dim" : ""}`;
    return onPick ? (
      <Button key={camp} class={classes} onClick={() => onPick(camp)}>
        {content}
      </Button>
    ) : (
      <div key={camp} class={classes}>
        {content}
      </div>
    );
  };
  return (
    <div class="pairs insecta-camps">
      {printed.continents.flatMap((continent) =>
        campsIn(continent).map((camp) => draw(camp, continent)),
      )}
    </div>
  );
}
