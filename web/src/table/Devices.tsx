import { useState } from "preact/hooks";
import { answer } from "../api/client";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { useLoaded } from "../ui/useLoaded";
import { t } from "../words";
import { useTable } from "./context";
import { Invitation } from "./Invitation";

/** For the phone that started the table: who else is at it, and the way to lock the door. */
export function Devices({ onClose }: { onClose: () => void }) {
  const { session } = useTable();
  const { api, params } = session;
  const [codes, setCodes] = useState(0);
  const listed = useLoaded(
    () => Promise.all([answer(api.GET("/tables/{id}/devices", { params })), session.history()]),
    [],
  );
  const [found, history = []] = listed.value ?? [];

  const remove = (device: string) => {
    const request = { params: { path: { ...params.path, device } } };
    answer(api.DELETE("/tables/{id}/devices/{device}", request)).then(listed.retry, complain);
  };
  const changeCode = () =>
    answer(api.POST("/tables/{id}/invitation", { params })).then(
      () => setCodes(codes + 1),
      complain,
    );

  return (
    <Sheet title={t("devices")} onClose={onClose}>
      {found?.devices
        .filter((device) => device !== session.device)
        .map((device) => {
          const name = t(device.startsWith("w") ? "watcher_n" : "device_n", { n: device.slice(1) });
          const player = history.findLast((each) => each.device === device)?.move.player;
          return (
            <div class="inline" key={device}>
              <span class="row-text">
                <b>{name}</b>
                {player && <small>{t("last_entered_for", { name: session.nameOf(player) })}</small>}
              </span>
              <IconButton
                icon="close"
                label={t("remove_what", { what: name })}
                onClick={() => remove(device)}
              />
            </div>
          );
        })}
      <Invitation key={codes} />
      <button type="button" onClick={changeCode}>
        {t("change_code")}
      </button>
      <small>{t("change_code_note")}</small>
    </Sheet>
  );
}
