import { useGodzilla } from "../model";
import { t } from "../words";

export function Waiting({ seats }: { seats: string[] }) {
  const { session } = useGodzilla();
  const names = seats.map((seat) => session.nameOf(seat)).join(", ");
  return names ? <p class="clash-note">{t("waiting_for", { names })}</p> : null;
}
