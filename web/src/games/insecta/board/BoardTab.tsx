import { Marker } from "../../../ui/players/Marker";
import { playerOf, seatsWhere, useInsecta } from "../model";
import { t } from "../words";
import { Camps } from "./Camps";
import { Medals } from "./Medals";

export function BoardTab() {
  const { state } = useInsecta();
  return (
    <>
      <TurnOrder title={t("this_round")} by="last_space" />
      <TurnOrder title={t("next_round")} by="space" />
      <Medals />
      <h2>{t("camps")}</h2>
      <Camps />
      {state.deck != null && (
        <p>{t("letters_left", { deck: state.deck, display: state.display })}</p>
      )}
    </>
  );
}

function TurnOrder({ title, by }: { title: string; by: "last_space" | "space" }) {
  const { session, state } = useInsecta();
  const place = (seat: string) => playerOf(state, seat)[by] ?? 0;
  const seats = seatsWhere(state, (player) => player[by]).sort((a, b) => place(a) - place(b));
  if (seats.length === 0) return null;
  return (
    <p class="insecta-order">
      <small>{title}</small>
      {seats.map((seat) => (
        <span key={seat}>
          <Marker player={seat} /> {session.nameOf(seat)}
        </span>
      ))}
    </p>
  );
}
