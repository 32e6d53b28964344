import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { THIS_PHONE } from "../api/transport";
import { navigate } from "../route";
import { savedTables, saveTable, watchKey } from "../storage";
import { TextInput } from "../ui/controls";
import { showError } from "../ui/ErrorSheet";
import { LoadingPage } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { t } from "../words";
import { updateCookie } from "./backup/recoveryCookie";

const MAX_TOKENS = 500;

/** Sends the saved tokens, so that a phone that joins again stays the same device or creator. */
async function join(code: string): Promise<string> {
  const serverTables = Object.entries(savedTables.peek())
    .filter(([, { token }]) => token !== THIS_PHONE)
    .sort(([, a], [, b]) => b.opened - a.opened);
  const tokens = Object.fromEntries(
    serverTables.slice(0, MAX_TOKENS).map(([id, { token }]) => [id, token]),
  );
  const { id, token } = await unwrap(api().POST("/joins", { body: { code, tokens } }));
  saveTable(id, { token });
  // If the phone's storage was cleared, the cookie restores its seat and rights.
  await updateCookie();
  return `/table/${id}`;
}

export function JoinByLink({ secret }: { secret: string }) {
  const joining = useLoaded(async () => navigate(await join(secret), { replace: true }), [secret]);
  return <LoadingPage {...joining} />;
}

/** A watch link has its own key, so it does not replace this device's seat at the table. */
export function WatchByLink({ link }: { link: string }) {
  useEffect(() => {
    const [id = "", token] = link.split(".");
    saveTable(watchKey(id), { token });
    navigate(`/table/${watchKey(id)}`, { replace: true });
  }, [link]);
  return <LoadingPage />;
}

export function JoinByCode() {
  const [code, setCode] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    join(code).then(navigate, showError);
  };
  return (
    <form class="inline" onSubmit={submit}>
      <TextInput
        class="code"
        label={t("join_code")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        maxLength={100}
        required
        value={code}
        onText={setCode}
      />
      <button type="submit">{t("join")}</button>
    </form>
  );
}
