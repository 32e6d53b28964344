import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../table/model/gameUi";
import { DeckCheck } from "../checks/DeckCheck";
import { GameIcon } from "../icons";
import { t } from "../words";

/** There are no options: Guardians and Strongholds are chosen in the game. */
export function Setup({ onChange }: SetupProps) {
  const [checking, setChecking] = useState(false);
  useEffect(() => onChange({}), []);
  return (
    <>
      <button type="button" onClick={() => setChecking(true)}>
        <GameIcon of="hidden" />
        {t("check_deck")}
      </button>
      {checking && <DeckCheck onClose={() => setChecking(false)} />}
    </>
  );
}
