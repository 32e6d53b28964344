import { useGodzilla } from "../model";
import { m } from "../words";

export function Waiting({ seats }: { seats: string[] }) {
  const { session } = useGodzilla();
  const names = seats.map((seat) => session.nameOf(seat)).join(", ");
  return names ? <p class="clash-note">{m("waiting_for", { names })}</p> : null;
}
