import { useState } from "preact/hooks";
import { unwrap } from "../../api/client";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { IconButton } from "../../ui/Icon";
import { ConfirmSheet, Sheet } from "../../ui/Sheet";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "../../words";
import { useTable } from "../session/context";
import { Invitation } from "./Invitation";

/** Lets the table's creator see and remove devices, and change the join code. */
export function Devices({ onClose }: { onClose: () => void }) {
  const { session } = useTable();
  const { api, params } = session;
  const [codeVersion, setCodeVersion] = useState(0);
  const [removing, setRemoving] = useState<string | null>(null);
  const loaded = useLoaded(() => session.get("/tables/{id}/devices"), []);
  const { devices = [], seats = {}, makers = {} } = loaded.value ?? {};

  const nameOf = (id: string): string => {
    const device = t(id.startsWith("w") ? "watcher_n" : "device_n", { n: id.slice(1) });
    const maker = makers[id];
    if (maker) return t("watcher_by", { link: device, maker: nameOf(maker) });
    const [player, ...others] = seats[id] ?? [];
    if (!player) return device;
    return t(others.length ? "device_shared" : "device_of", {
      device,
      name: session.nameOf(player),
    });
  };
  const remove = async (device: string) => {
    const request = { params: { path: { ...params.path, device } } };
    await unwrap(api.DELETE("/tables/{id}/devices/{device}", request)).catch(showError);
    setRemoving(null);
    loaded.retry();
  };
  const changeCode = () =>
    unwrap(api.POST("/tables/{id}/invitation", { params })).then(
      () => setCodeVersion(codeVersion + 1),
      showError,
    );

  if (removing) {
    const back = () => setRemoving(null);
    return (
      <ConfirmSheet
        title={t("remove_what", { what: nameOf(removing) })}
        label={t("remove_permanently")}
        onConfirm={() => remove(removing)}
        onCancel={back}
        onBack={back}
        onClose={onClose}
      >
        <p>{t(removing.startsWith("w") ? "remove_watcher_warning" : "remove_device_warning")}</p>
      </ConfirmSheet>
    );
  }
  return (
    <Sheet title={t("devices")} onClose={onClose}>
      {devices
        .filter((device) => device !== session.device)
        .map((device) => (
          <div class="inline" key={device}>
            <b class="row-text">{nameOf(device)}</b>
            <IconButton
              icon="close"
              label={t("remove_what", { what: nameOf(device) })}
              onClick={() => setRemoving(device)}
            />
          </div>
        ))}
      <Invitation key={codeVersion} />
      <Button onClick={changeCode}>{t("change_code")}</Button>
      <small>{t("change_code_note")}</small>
    </Sheet>
  );
}
