import { t } from "../../words";
import { nameWrite, unsavedWrites } from "../outbox/browserOutboxes";

type Message = "unsent" | "entries_lost" | "entries_left_behind";

export function UnsentWrites({ id, message }: { id: string; message: Message }) {
  const writes = unsavedWrites(id);
  if (writes.length === 0) return null;
  return (
    <>
      <p class="marked">{t(message, { count: writes.length })}</p>
      <ul class="panel workings">
        {writes.map((write) => (
          <li key={write.id}>{nameWrite(write)}</li>
        ))}
      </ul>
    </>
  );
}
