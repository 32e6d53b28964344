import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { orCached } from "../../../api/replyCache";
import type { Session } from "../../../table/session/session";
import { type GuardiansState, useGuardians } from "../model";
import { findShownCards, type ShownCards } from "./shownCards";

const NOTHING_SHOWN = findShownCards([]);

/** All pickers share this, so that a list does not change just after it opens. */
const cache = signal({ table: "", shown: NOTHING_SHOWN });
let requestedKey = "";

/** The cards shown before this combat. That needs the whole log, so it is loaded once a combat. */
export function useShownCards(): ShownCards {
  const { session } = useGuardians();
  const { turn, combat } = session.stored.value.state as GuardiansState;
  const moment = combat ? [turn, combat.attacker, combat.origin, combat.space] : session.revision;
  const past = session.past.value?.entry.revision;
  const key = [session.id, session.epoch, session.connected.value, past, moment].join();
  useEffect(() => {
    if (key === requestedKey) return;
    requestedKey = key;
    orCached(`shown_cards.${session.id}`, loadShownCards(session, past)).then(
      (shown) => {
        if (key === requestedKey) cache.value = { table: session.id, shown };
      },
      // The picker works without suggestions, and the next one to open tries again.
      () => {
        requestedKey = "";
      },
    );
  }, [key]);
  return cache.value.table === session.id ? cache.value.shown : NOTHING_SHOWN;
}

async function loadShownCards(session: Session, before?: number): Promise<ShownCards> {
  const { steps } = await session.get("/tables/{id}/steps");
  const end = steps.findIndex(({ revision }) => revision === before);
  return findShownCards(end < 0 ? steps : steps.slice(0, end));
}
