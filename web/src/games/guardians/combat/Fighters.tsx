import { useState } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { Button, Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { SheetButton } from "../../../ui/SheetButton";
import { term } from "../../../words";
import { signed } from "../../../words/fill";
import { BonusButtons } from "../abilities/BonusButtons";
import { CardNote, describeCaveats } from "../cards/CardNote";
import { CardPicker } from "../cards/CardPicker";
import { UseAbilityButton } from "../cards/PermanentCards";
import {
  type Card,
  type Combat,
  cardName,
  cardOf,
  enemyOf,
  type Fighter,
  type GuardiansMove,
  isAllowed,
  offersOf,
  printed,
  SEATS,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";

interface Props {
  combat: Combat;
  picked: string;
  onPick: (fighter: string) => void;
}

/** Each side's creatures. Tapping one opens its moves. */
export function Fighters({ combat, picked, onPick }: Props) {
  const { state } = useGuardians();
  const newestFirst = Object.entries(combat.fighters).toSorted(([a], [b]) =>
    b.localeCompare(a, "en", { numeric: true }),
  );
  const fighter = combat.fighters[picked];
  const isListed = (id: string, { shot_only }: Fighter) =>
    !shot_only || combat.bout?.shooters.includes(id);
  return (
    <div class="pairs g-fighters">
      {SEATS.map((seat) => (
        <div key={seat} class="stack">
          {newestFirst
            .filter(([id, creature]) => creature.player === seat && isListed(id, creature))
            .map(([id, { card, role, fate, bonus, unchallenged_by }]) => (
              <Row
                key={id}
                dim={fate !== "standing"}
                note={[
                  fate === "standing" ? term("role", role) : term("fate", fate),
                  unchallenged_by && t("unchallenged"),
                  bonus && signed(bonus),
                  !(card in printed.cards) &&
                    describeCaveats(card, state.box.cards[card] as Card) &&
                    t("text_short"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
                onClick={() => onPick(id)}
              >
                <Marker player={seat} /> {cardName(card, state)}
              </Row>
            ))}
        </div>
      ))}
      {fighter && <FighterSheet id={picked} fighter={fighter} onClose={() => onPick("")} />}
    </div>
  );
}

function FighterSheet(props: { id: string; fighter: Fighter; onClose: () => void }) {
  const { id, fighter, onClose } = props;
  const { session, state } = useGuardians();
  const [minus, setMinus] = useState(0);
  const { player } = fighter;
  const enemy = enemyOf(player);
  const card = cardOf(fighter.card, state);
  const channelings = useOffers(player, { types: ["channel"] });
  const bribes = useOffers(enemy, { types: ["bribe"] });
  const offers = offersOf([...channelings, ...bribes], "channel", "bribe");
  const illegal = offers.filter((offer) => offer.move.fighter === id && !isAllowed(offer));
  const play = useEnterAndClose(onClose);
  const button = (label: string, move: GuardiansMove, dim = false) => (
    <Button key={label} dim={dim} onClick={() => play(move)}>
      {label}
    </Button>
  );
  const effect = { type: "card_effect", player, fighter: id } as const;
  const channel = { type: "channel", player, fighter: id } as const;
  const bout = state.combat?.bout;
  const sum = bout?.fighters.includes(id) ? bout.sums[player] : undefined;
  const mayCancel = Boolean(sum?.ranged || sum?.channeling);
  if (minus) {
    return (
      <Sheet title={t("minus_for", { minus: signed(minus) })} onClose={() => setMinus(0)}>
        <Row onClick={() => play({ ...effect, bonus: minus, cancels: true })}>
          {t("minus_cancels")}
        </Row>
        <Row onClick={() => play({ ...effect, bonus: minus })}>{t("minus_lasts")}</Row>
      </Sheet>
    );
  }
  return (
    <Sheet title={cardName(fighter.card, state)} onClose={onClose}>
      <small>{card && <CardNote id={fighter.card} card={card} />}</small>
      <UseAbilityButton card={fighter.card} player={player} onClose={onClose} />
      <div class="g-actions">
        {button(
          t("guardian_channels"),
          channel,
          illegal.some(({ move }) => move.type === "channel"),
        )}
        <SheetButton label={t("channeler")}>
          {(close) => (
            <CardPicker
              title={t("channeler")}
              kinds={["creature"]}
              owner={player}
              likely={({ cmp }) => cmp != null}
              onPick={(channeler) => play({ ...channel, channeler })}
              onClose={close}
            />
          )}
        </SheetButton>
        <SheetButton label={t("secondary_on_it")}>
          {(close) => (
            <CardPicker
              title={t("whose_creature", { name: session.nameOf(enemy) })}
              kinds={["creature"]}
              owner={enemy}
              onPick={(attacker) =>
                play({ type: "secondary_attack", player: enemy, card: attacker, target: id })
              }
              onClose={close}
            />
          )}
        </SheetButton>
      </div>
      <div class="g-actions g-thirds">
        {printed.vices.map((vice) =>
          button(
            t("bribe", { vice: term("vice", vice) }),
            { type: "bribe", player: enemy, fighter: id, vice },
            illegal.some(({ move }) => move.type === "bribe" && move.vice === vice),
          ),
        )}
      </div>
      <h2>{t("card_text")}</h2>
      <BonusButtons
        onPick={(bonus) => (bonus < 0 && mayCancel ? setMinus(bonus) : play({ ...effect, bonus }))}
      />
      <div class="g-actions">
        {printed.fates
          .filter((fate) => fate !== fighter.fate)
          .map((fate) => button(term("fate", fate), { ...effect, fate }))}
      </div>
    </Sheet>
  );
}
