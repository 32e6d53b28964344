import { Button } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { saveFile } from "../../../ui/files";
import { Sheet } from "../../../ui/Sheet";
import { useLoaded } from "../../../ui/useLoaded";
import { t } from "../../words";
import type { Outcome } from "./outcome";

/** iOS opens its share sheet only during a tap, so the picture is drawn before it is offered. */
export function PictureSheet({ outcome, onClose }: { outcome: Outcome; onClose: () => void }) {
  const { value, error } = useLoaded(
    async () => (await import("./picture")).drawPicture(outcome),
    [JSON.stringify([outcome.ranks, outcome.reasons, outcome.warnings, outcome.date])],
  );
  const names = outcome.winners.map(({ name }) => name).join(" & ");
  return (
    <Sheet title={t("picture")} onClose={onClose} tall>
      {value ? (
        <>
          <img
            class="picture"
            src={value.url}
            alt={`${outcome.title}: ${names}${outcome.verdict}`}
          />
          <ShareButtons file={value.file} />
        </>
      ) : (
        <p role="status" aria-busy={!error}>
          {error ? t("unreachable") : t("drawing")}
        </p>
      )}
    </Sheet>
  );
}

function ShareButtons({ file }: { file: File }) {
  const files = [file];
  // There is no share sheet over plain HTTP, as from a laptop on the Wi-Fi.
  const canShare = navigator.canShare?.({ files });
  const share = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || showError(error));
  return (
    <>
      <div class="columns pinned">
        <Button primary={!canShare} onClick={() => saveFile(file.name, file)}>
          {t("save")}
        </Button>
        {canShare && (
          <Button primary onClick={share}>
            {t("share")}
          </Button>
        )}
      </div>
      {!canShare && <small class="picture-hint">{t("hold_to_share")}</small>}
    </>
  );
}
