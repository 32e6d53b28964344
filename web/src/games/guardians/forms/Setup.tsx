import { useEffect } from "preact/hooks";
import type { SetupProps } from "../../../table/model/gameUi";
import { DeckCheck } from "../checks/DeckCheck";
import { PrivateButton } from "../checks/PrivateSheet";
import { MyDecksButton } from "../decks/MyDecks";
import { t } from "../words";

/** There are no options: Guardians and Strongholds are chosen in the game. */
export function Setup({ onChange }: SetupProps) {
  useEffect(() => onChange({}), []);
  return (
    <>
      <PrivateButton label={t("check_deck")}>
        {(close) => <DeckCheck onClose={close} />}
      </PrivateButton>
      <MyDecksButton />
    </>
  );
}
