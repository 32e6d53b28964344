import { useEffect } from "preact/hooks";
import type { Entry } from "../../api/types";
import { EVERYONE, savedTables, saveTable } from "../../storage";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { netted } from "../model/changes";
import { standing } from "../model/standing";
import { useCurrent, useTable } from "../session/context";
import { describeChange } from "../session/describe";
import type { Session } from "../session/session";

function describeAttack(session: Session, entry: Entry, victim: string): string | null {
  if (entry.device === session.device) return null;
  const suffered = entry.changes.filter(
    (change) => session.ui.victimOf?.(change, entry, session.state) === victim,
  );
  const losses = netted(suffered).flatMap((change) => describeChange(session, change) ?? []);
  const what = entry.summary;
  if (suffered.length === 0) return null;
  return losses.length > 0 ? t("your_losses", { what, losses: losses.join(", ") }) : what;
}

/** What others have done to this phone's player, who may have been looking elsewhere. */
export function Attacks() {
  const { session } = useTable();
  const { id, revision } = session;
  const seat = session.seat.value ?? EVERYONE;
  const told = Math.min(savedTables.value[id]?.told ?? revision, revision);
  const isTarget = seat !== EVERYONE && session.ui.victimOf;
  const { value } = useCurrent(
    async () => ({ revision, entries: isTarget ? await session.since(told) : [] }),
    [told, seat],
  );
  const news = standing(value?.entries ?? [])
    .filter((entry) => entry.revision > told)
    .flatMap((entry) => describeAttack(session, entry, seat) ?? []);
  const dismiss = () => value && saveTable(id, { told: value.revision });
  useEffect(() => void (news.length === 0 && dismiss()), [value?.revision, news.length]);

  if (news.length === 0) return null;
  return (
    <button type="button" class="banner tiding" aria-live="polite" onClick={dismiss}>
      <Icon name="warning" />
      <span>{news.toReversed().join("\n")}</span>
      <Icon name="close" />
    </button>
  );
}
