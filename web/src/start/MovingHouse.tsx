import { answer, api } from "../api/client";
import { THIS_PHONE } from "../api/transport";
import { go } from "../route";
import { savedTables, saveTable } from "../storage";
import { postTo } from "../table/sending/post";
import { complain } from "../ui/Notice";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { t } from "../words";
import { KeyQuestion, startTable } from "./HostKey";
import { UPLOAD_MS, uploadOf } from "./upload";

/**
 * From this phone to the server, or back. The old table is closed before it is copied, so no entry
 * can fall between the two. Resolves to the table at which the game now goes on.
 */
async function moveHouse(id: string): Promise<string> {
  const { token, movedTo, game, names } = savedTables.peek()[id] ?? {};
  if (!token || movedTo) return movedTo ?? id;
  if (postTo(id).outbox.writes.peek().length > 0) throw new Error(t("settle_first"));
  const isComingHome = token !== THIS_PHONE;
  // The others play on while the rules are fetched.
  if (isComingHome) await answer(api(THIS_PHONE).GET("/games"));

  const [old, params] = [api(token, UPLOAD_MS), { path: { id } }];
  let moved: string | null = null;
  try {
    await answer(api(token).PUT("/tables/{id}/departure", { params }));
    const file = await answer(old.GET("/tables/{id}/export", { params, parseAs: "blob" }));
    moved = await startTable(uploadOf(file), isComingHome);
  } finally {
    if (!moved) await answer(api(token).DELETE("/tables/{id}/departure", { params }));
  }
  if (!moved) return id;
  saveTable(id, { movedTo: moved });
  saveTable(moved, { game, names });
  return moved;
}

export function MovingHouse({ id }: { id: string }) {
  useLoaded(async () => {
    const home = await moveHouse(id).catch(complain);
    go(`/table/${home ?? id}`, { replace: true });
  }, [id]);
  return (
    <>
      <Waiting />
      <KeyQuestion />
    </>
  );
}
