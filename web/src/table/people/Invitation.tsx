import { useState } from "preact/hooks";
import { unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "../../words";
import { useTable } from "../session/context";
import { TransferButton } from "../transfer/TransferButton";

function Qr({ image, label }: { image: string | null; label: string }) {
  return image && <img src={image} alt={label} width="168" height="168" />;
}

export function Invitation() {
  if (!useTable().session.isOnPhone) return <JoinCode />;
  return (
    <>
      <p>{t("only_on_phone")}</p>
      <TransferButton />
    </>
  );
}

function JoinCode() {
  const { session } = useTable();
  const { value, error } = useLoaded(() => session.get("/tables/{id}/invitation"), []);
  if (!value) return <p class="invitation loading">{error?.message ?? t("loading")}</p>;
  return (
    <div class="invitation">
      <Qr image={value.qr} label={t("qr_code")} />
      <p>
        {value.link ? t("scan_or_type", { address: new URL(value.link).host }) : t("no_network")}
        <strong class="code">{value.code}</strong>
      </p>
    </div>
  );
}

export function WatchLink() {
  const { session } = useTable();
  const [watcher, setWatcher] = useState<Schemas["Watcher"] | null>(null);
  const create = () =>
    unwrap(session.api.POST("/tables/{id}/watchers", { params: session.params }));
  if (!watcher) {
    return (
      <Button onClick={() => create().then(setWatcher, showError)}>{t("make_watch_link")}</Button>
    );
  }
  return (
    <div class="invitation">
      <Qr image={watcher.qr} label={t("watch_link")} />
      <a
        href={watcher.link ?? `/#watch=${session.id}.${watcher.token}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("watch_link")}
      </a>
      <small>{t("watch_note")}</small>
    </div>
  );
}
