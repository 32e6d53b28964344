import { useMars } from "../model";
import { t } from "../words";

export function Waiting() {
  const { session } = useMars();
  const names = session.waitingOn.map((each) => session.nameOf(each));
  return <p class="waiting">{t("waiting_for", { names: names.join(", ") })}</p>;
}
