import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { AbilityButtons } from "../abilities/AbilityButtons";
import { Board } from "../board/Board";
import { BoardActions } from "../board/BoardActions";
import { CardPicker } from "../cards/CardPicker";
import { GameIcon } from "../icons";
import {
  cardOf,
  enemyOf,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  stackOwnerAt,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { Draws } from "./Draws";
import { Reminders } from "./Reminders";

/** Both players organise at once, so each move is entered for the space's owner. */
export function Organising({ player }: { player: Seat }) {
  const { state, enter } = useGuardians();
  const [space, setSpace] = useState<Space | null>(null);
  const intact = printed.spaces.filter((id) => state.strongholds[id]?.rubble === false);
  return (
    <>
      <p class="g-prompt">{t("organise_prompt")}</p>
      <Board highlighted={intact} onPick={setSpace} />
      <BoardActions trigger={state.turn}>
        <Draws />
        <Reminders />
        <LandsMismatch />
        <AbilityButtons />
        <Button primary onClick={() => enter({ type: "up_cards", player })}>
          {t("turn_up_cards")}
        </Button>
      </BoardActions>
      {state.turn === 1 && (
        <div class="pairs">
          {SEATS.map((seat) => (
            <Button key={seat} onClick={() => enter({ type: "mulligan", player: seat })}>
              <Marker player={seat} />
              {t("mulligan_for", { name: playerOf(state, seat).name })}
            </Button>
          ))}
        </div>
      )}
      {space && <SpaceSheet space={space} onClose={() => setSpace(null)} />}
    </>
  );
}

/** Counters recorded how many lands each player held, but not which. */
function LandsMismatch() {
  const { session, state } = useGuardians();
  const shown = session.status.figures.lands;
  const seat = SEATS.find((id) => (playerOf(state, id).lands ?? 0) > (shown?.[id] ?? Infinity));
  if (!seat) return null;
  const { name, lands } = playerOf(state, seat);
  return <p class="g-caveat">{t("lands_differ", { name, lands, shown: shown?.[seat] })}</p>;
}

function SpaceSheet({ space, onClose }: { space: Space; onClose: () => void }) {
  const { session, state } = useGuardians();
  const [attaching, setAttaching] = useState(false);
  const player = stackOwnerAt(state, space) ?? printed.side_of[space];
  const { name, stacks, garrisons } = playerOf(state, player);
  const present = !garrisons.includes(space);
  const place = useEnterAndClose(onClose);
  const owner = printed.side_of[space];
  const names = { name: session.nameOf(owner), enemy: session.nameOf(enemyOf(owner)) };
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
            lead={<GameIcon of={shield} />}
            onClick={() => place({ type: "place_shield", player, space, shield })}
          >
            {term("shield", shield)}
          </Row>
        ))
      )}
      <Row
        lead={<GameIcon of="garrison" />}
        note={t("garrison_note")}
        onClick={() => place({ type: "garrison", player, space, present })}
      >
        {t(present ? "leave_garrison" : "remove_garrison")}
      </Row>
      <Row
        lead={<GameIcon of="upgrade" />}
        note={t("attach_note", names)}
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
