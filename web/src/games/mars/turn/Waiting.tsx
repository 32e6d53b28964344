import { useMars } from "../model";
import { t } from "../words";

export function Waiting() {
  const { session } = useMars();
  const names = session.waitingOn.map((seat) => session.nameOf(seat));
  return <p class="waiting">{t("waiting_for", { names: names.join(", ") })}</p>;
}
