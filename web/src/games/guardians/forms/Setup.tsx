import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../table/model/gameUi";
import { DeckCheck } from "../checks/DeckCheck";
import { Sign } from "../icons";
import { t } from "../words";

/** There is nothing to settle: Guardians and Strongholds are chosen at the table. */
export function Setup({ onChange }: SetupProps) {
  const [checking, setChecking] = useState(false);
  useEffect(() => onChange({}), []);
  return (
    <>
      <button type="button" onClick={() => setChecking(true)}>
        <Sign of="hidden" />
        {t("check_deck")}
      </button>
      {checking && <DeckCheck onClose={() => setChecking(false)} />}
    </>
  );
}
