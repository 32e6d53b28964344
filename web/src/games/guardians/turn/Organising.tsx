import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Field } from "../board/Field";
import { InView } from "../board/InView";
import { CardPicker } from "../cards/CardPicker";
import { Sign } from "../icons";
import {
  cardOf,
  enemyOf,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { useEntering } from "../useEntering";
import { t } from "../words";
import { Draws } from "./Draws";

/** Both players organise at once, so a Stronghold is entered for whoever owns it. */
export function Organising({ player }: { player: Seat }) {
  const { state, enter } = useGuardians();
  const [space, setSpace] = useState<Space | null>(null);
  const intact = printed.spaces.filter((each) => state.strongholds[each]?.rubble === false);
  return (
    <>
      <p class="g-prompt">{t("organise_prompt")}</p>
      <Field inviting={intact} onPick={setSpace} />
      <InView what={state.turn}>
        <Draws />
        <CountedLands />
        <button type="button" class="primary" onClick={() => enter({ type: "up_cards", player })}>
          {t("turn_up_cards")}
        </button>
      </InView>
      {state.turn === 1 && (
        <div class="pairs">
          {SEATS.map((seat) => (
            <button
              type="button"
              key={seat}
              onClick={() => enter({ type: "mulligan", player: seat })}
            >
              <Marker player={seat} />
              {t("mulligan_for", { name: playerOf(state, seat).name })}
            </button>
          ))}
        </div>
      )}
      {space && <Placing space={space} onClose={() => setSpace(null)} />}
    </>
  );
}

/** Counters knew how many lands each held, but not which. */
function CountedLands() {
  const { session, state } = useGuardians();
  const shown = session.status.figures.lands;
  const seat = SEATS.find(
    (each) => (playerOf(state, each).lands ?? 0) > (shown?.[each] ?? Infinity),
  );
  if (!seat) return null;
  const { name, lands } = playerOf(state, seat);
  return <p class="g-caveat">{t("lands_differ", { name, lands, shown: shown?.[seat] })}</p>;
}

function Placing({ space, onClose }: { space: Space; onClose: () => void }) {
  const { session, state } = useGuardians();
  const [attaching, setAttaching] = useState(false);
  const player =
    SEATS.find((seat) => space in playerOf(state, seat).stacks) ?? printed.side_of[space];
  const { name, stacks, garrisons } = playerOf(state, player);
  const present = !garrisons.includes(space);
  const place = useEntering(onClose);
  const owner = printed.side_of[space];
  const attachers = { name: session.nameOf(owner), enemy: session.nameOf(enemyOf(owner)) };
  const attach = (card: string) => {
    const by = cardOf(card, state)?.kind === "downgrade" ? enemyOf(owner) : owner;
    place({ type: "attach", player: by, space, card });
  };
  return (
    <Sheet title={`${name} · ${space}`} onClose={onClose}>
      {space in stacks ? (
        <Row onClick={() => place({ type: "take_back_shield", player, space })}>
          {t("take_back")}
        </Row>
      ) : (
        printed.shields.map((shield) => (
          <Row
            key={shield}
            lead={<Sign of={shield} />}
            onClick={() => place({ type: "place_shield", player, space, shield })}
          >
            {term("shield", shield)}
          </Row>
        ))
      )}
      <Row
        lead={<Sign of="garrison" />}
        note={t("garrison_note")}
        onClick={() => place({ type: "garrison", player, space, present })}
      >
        {t(present ? "leave_garrison" : "remove_garrison")}
      </Row>
      <Row
        lead={<Sign of="upgrade" />}
        note={t("attach_note", attachers)}
        onClick={() => setAttaching(true)}
      >
        {t("attach")}
      </Row>
      {attaching && (
        <CardPicker
          title={t("attach")}
          kinds={["upgrade", "downgrade"]}
          onPick={attach}
          onClose={() => setAttaching(false)}
        />
      )}
    </Sheet>
  );
}
