import { answer } from "../api/client";
import { useLoaded } from "../ui/useLoaded";
import { t } from "../words";
import { useTable } from "./context";

export function Invitation() {
  const { session } = useTable();
  const { value, error } = useLoaded(
    () => answer(session.api.GET("/tables/{id}/invitation", { params: session.params })),
    [],
  );
  if (!value) return <p class="invitation">{error?.message ?? t("loading")}</p>;
  return (
    <div class="invitation">
      {value.qr && <img src={value.qr} alt={t("qr_code")} width="168" height="168" />}
      <p>
        {value.link ? t("scan_or_type", { address: new URL(value.link).host }) : t("no_network")}
        <strong class="code">{value.code}</strong>
      </p>
    </div>
  );
}
