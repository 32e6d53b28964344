import { waitingOn } from "../describe";
import { useMars } from "../model";
import { t } from "../words";

export function Waiting() {
  const { session, state } = useMars();
  const names = waitingOn(state).map((each) => session.nameOf(each));
  return <p class="waiting">{t("waiting_for", { names: names.join(", ") })}</p>;
}
