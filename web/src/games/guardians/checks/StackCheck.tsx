import { api, unwrap } from "../../../api/client";
import { Breaches } from "../../../table/entries/Breaches";
import { Row, Toggle } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { Icon } from "../../../ui/Icon";
import { SheetButton } from "../../../ui/SheetButton";
import { useLoaded } from "../../../ui/useLoaded";
import { CardPicker } from "../cards/CardPicker";
import { cardsOnPhone } from "../cards/typedCards";
import { printed, type Seat, useGuardians } from "../model";
import { t } from "../words";
import { type CheckProps, PrivateSheet } from "./PrivateSheet";

export function StackCheck({ player, ...props }: CheckProps & { player: Seat }) {
  const { state } = useGuardians();
  const [savedCards, setCards] = useFormState<string[]>("stack", []);
  const [hasShieldTerrain, setShieldTerrain] = useFormState("stack_is_cramped", false);
  const box = { cards: { ...state.box.cards, ...cardsOnPhone() } };
  const known = { ...printed.cards, ...box.cards };
  // A typed card may have been deleted since.
  const cards = savedCards.filter((id) => Object.hasOwn(known, id));
  const { value, error } = useLoaded(() => {
    const body = { cards, box, shield: hasShieldTerrain ? "shield_terrain" : "plain" } as const;
    return unwrap(api().POST("/games/guardians/stack-checks", { body }));
  }, [JSON.stringify([cards, box, hasShieldTerrain])]);
  const clear = () => {
    setCards([]);
    setShieldTerrain(false);
  };

  return (
    <PrivateSheet {...props} title={t("check_stack")} isEmpty={cards.length === 0} onClear={clear}>
      <div class="stack" role="status">
        {error?.message}
        {value && !error && (
          <>
            <p>
              <b class="g-total">
                {value.stacking}/{value.limit}
              </b>{" "}
              {t("vitality")} {value.vitality} {value.can_fly && `· ${t("flies")}`}
            </p>
            <Breaches breaches={value.breaches} />
          </>
        )}
      </div>
      {cards.map((card, index) => (
        <Row
          key={index}
          end={<Icon name="close" />}
          onClick={() => setCards(cards.toSpliced(index, 1))}
        >
          {known[card]?.name}
        </Row>
      ))}
      <Toggle label={t("under_shield_terrain")} on={hasShieldTerrain} onChange={setShieldTerrain} />
      <SheetButton class="primary pinned" label={t("add_card")}>
        {(close) => (
          <CardPicker
            title={t("add_card")}
            kinds={["creature", "creature_item"]}
            owner={player}
            secret
            onPick={(card) => {
              close();
              setCards([...cards, card]);
            }}
            onClose={close}
          />
        )}
      </SheetButton>
    </PrivateSheet>
  );
}
