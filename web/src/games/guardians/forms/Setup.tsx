import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../table/model/gameUi";
import { Button } from "../../../ui/controls";
import { DeckCheck } from "../checks/DeckCheck";
import { MyDecksButton } from "../decks/MyDecks";
import { GameIcon } from "../icons";
import { t } from "../words";

/** There are no options: Guardians and Strongholds are chosen in the game. */
export function Setup({ onChange }: SetupProps) {
  const [checking, setChecking] = useState(false);
  useEffect(() => onChange({}), []);
  return (
    <>
      <Button onClick={() => setChecking(true)}>
        <GameIcon of="hidden" />
        {t("check_deck")}
      </Button>
      <MyDecksButton />
      {checking && <DeckCheck onClose={() => setChecking(false)} />}
    </>
  );
}
