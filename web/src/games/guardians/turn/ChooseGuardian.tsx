import { useState } from "preact/hooks";
import { limitAt } from "../../../table/model/limits";
import { Button, Row } from "../../../ui/controls";
import { numberSetting, SettingField } from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { Icon } from "../../../ui/Icon";
import { term } from "../../../words";
import { CardNote } from "../cards/CardNote";
import { CardPicker } from "../cards/CardPicker";
import { strongholdSetOf } from "../decks/deckContents";
import { SetUpWithDeck } from "../decks/SetUpWithDeck";
import { savedDecks } from "../decks/savedDecks";
import { cardOf, enemyOf, playerOf, type Seat, strongholdSets, useGuardians } from "../model";
import { t } from "../words";

/** Asks for a saved deck, or for the Guardian, the deck size and the set of Strongholds. */
export function ChooseGuardian({ player }: { player: Seat }) {
  const { session, state, enter } = useGuardians();
  const me = playerOf(state, player);
  const [picked, setPicked] = useFormState(`guardian.${player}`, me.guardian);
  const [deck, setDeck] = useFormState<unknown>(`deck_size.${player}`, null);
  const [picking, setPicking] = useState<"guardian" | "stronghold" | null>(null);
  if (me.guardian && me.stronghold) {
    return <p>{t("waiting_for", { name: session.nameOf(enemyOf(player)) })}</p>;
  }

  const guardian = picked ? cardOf(picked, state) : undefined;
  const setUp = (stronghold: string) =>
    enter({ type: "set_up", player, guardian: picked, stronghold, deck: deck as number });
  const pick = (id: string) => {
    setPicking(null);
    if (picking === "guardian") setPicked(id);
    else setUp(strongholdSetOf(id));
  };
  return (
    <>
      <h2>{t("owned", { name: me.name, what: term("kind", "guardian") })}</h2>
      <Row
        lead={<Icon name="card" />}
        note={guardian && <CardNote id={picked ?? ""} card={guardian} />}
        onClick={() => setPicking("guardian")}
      >
        {guardian?.name ?? t("choose_guardian")}
      </Row>
      {guardian && (
        <>
          <SettingField
            setting={numberSetting("deck", t("deck_size"), limitAt("set_up.deck"))}
            value={deck}
            onChange={setDeck}
          />
          <h2>{t("strongholds")}</h2>
          <div class="pairs">
            {strongholdSets(state).map(([id, name]) => (
              <Button key={id} onClick={() => setUp(id)}>
                {name}
              </Button>
            ))}
          </div>
          <Button dim onClick={() => setPicking("stronghold")}>
            {t("other_stronghold")}
          </Button>
        </>
      )}
      {savedDecks.value.length > 0 && <h2>{t("or_saved_deck")}</h2>}
      <SetUpWithDeck player={player} />
      {picking && (
        <CardPicker
          title={term("kind", picking)}
          kinds={[picking]}
          onPick={pick}
          onClose={() => setPicking(null)}
        />
      )}
    </>
  );
}
