import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { optionsOf, Select } from "../../../ui/forms/Setting";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { capitalised } from "../../../words/fill";
import { describeSpace, HexMap } from "../board/HexMap";
import { CardSearch } from "../cards/CardSearch";
import { FaceCorrection } from "../cards/UnlistedCardForm";
import { PlayerPanels, TablePanels } from "../expansion";
import { cardsIn, tileKindsIn } from "../inPlay";
import { cardName, newUnlistedId, type Player, printed, tileName, useMars } from "../model";
import { t } from "../words";
import { CorporationEntry } from "./CorporationEntry";

/** Adds and removes cards and tiles, without triggering their effects. */
export function PieceCorrections({ player }: { player: string | null }) {
  const { state, setValue } = useMars();
  const [open, setOpen] = useState<"add" | "cards" | "tiles" | null>(null);
  const close = () => setOpen(null);
  const add = (card: string, value: object) => setValue(`players.${player}.cards.${card}`, value);
  const me = state.players[player ?? ""];
  return (
    <>
      <div class="columns pickers">
        {(player ? (["add", "cards", "tiles"] as const) : (["tiles"] as const)).map((sheet) => (
          <Button key={sheet} onClick={() => setOpen(sheet)}>
            {t(`pieces_${sheet}`)}
          </Button>
        ))}
        {!player && <TablePanels at="pieces" />}
      </div>
      {player && me?.corporation && <CorporationEntry player={player} me={me} />}
      {player && me && <PlayerPanels at="pieces" player={player} me={me} />}
      {open === "add" && (
        <CardSearch
          title={t("pieces_add")}
          cards={cardsIn(state).filter((card) => card.kind !== "corporation")}
          onPick={(card) => add(card.id, me?.cards[card.id] ?? {})}
          unlisted={{
            kinds: [...printed.project_kinds, "prelude"],
            onPick: (face) => add(newUnlistedId(), { face }),
          }}
          onClose={close}
        />
      )}
      {open === "cards" && player && <Cards player={player} onClose={close} />}
      {open === "tiles" && <Tiles owner={player ?? "p1"} onClose={close} />}
    </>
  );
}

function Cards({ player, onClose }: { player: string; onClose: () => void }) {
  const { state, setValue, removeValue } = useMars();
  const { cards, used_actions: used } = state.players[player] as Player;
  const [corrected, setCorrected] = useState("");
  const face = cards[corrected]?.face;
  const markUnused = (card: string) => {
    const value = used.filter((id) => id !== card);
    setValue(`players.${player}.used_actions`, value);
  };
  return (
    <Sheet title={t("pieces_cards")} onClose={onClose}>
      {used.map((card) => (
        <Row key={`used ${card}`} end={<Icon name="undo" />} onClick={() => markUnused(card)}>
          {t("mark_unused", { card: cardName(card, state) })}
        </Row>
      ))}
      {Object.keys(cards)
        .filter((card) => cards[card]?.face)
        .map((card) => (
          <Row key={`face ${card}`} end={<Icon name="adjust" />} onClick={() => setCorrected(card)}>
            {t("correct", { card: cardName(card, state) })}
          </Row>
        ))}
      {face && (
        <FaceCorrection
          face={face}
          onDone={(value) => setValue(`players.${player}.cards.${corrected}.face`, value)}
          onClose={() => setCorrected("")}
        />
      )}
      {Object.keys(cards).map((card) => (
        <Row
          key={card}
          end={<Icon name="close" />}
          onClick={() => removeValue(`players.${player}.cards.${card}`)}
        >
          {t("remove_card", { card: cardName(card, state) })}
        </Row>
      ))}
    </Sheet>
  );
}

function Tiles(props: { owner: string; onClose: () => void }) {
  const { session, state, setValue, removeValue } = useMars();
  const [space, setSpace] = useState<string | null>(null);
  const [kind, setKind] = useState<unknown>("greenery");
  const [owner, setOwner] = useState<unknown>(props.owner);
  const owners = optionsOf(session.players, (id) => session.nameOf(id));
  if (owners.length === 1) owners.push(["neutral", t("neutral")]);
  const kinds = optionsOf([...tileKindsIn(state), "land_claim"], (id) => capitalised(tileName(id)));
  const occupiedGroup =
    space && (["tiles", "claims"] as const).find((group) => space in state[group]);

  const place = () => {
    const tile = kind === "ocean" ? { kind } : { kind, owner };
    const [group, value] = kind === "land_claim" ? ["claims", owner] : ["tiles", tile];
    setValue(`${group}.${space}`, value);
  };
  return (
    <Sheet title={t("pieces_tiles")} onClose={props.onClose}>
      <HexMap state={state} selected={space} onPick={setSpace} />
      <div class="columns">
        <Select label={t("tile")} options={kinds} value={kind} onChange={setKind} />
        {kind !== "ocean" && (
          <Select label={t("owner")} options={owners} value={owner} onChange={setOwner} />
        )}
      </div>
      <div class="columns pinned">
        {occupiedGroup && (
          <Button onClick={() => removeValue(`${occupiedGroup}.${space}`)}>{t("take_off")}</Button>
        )}
        <Button primary disabled={!space || occupiedGroup === "tiles"} onClick={place}>
          {space ? t("place_on", { space: describeSpace(state, space) }) : t("tap_any_space")}
        </Button>
      </div>
    </Sheet>
  );
}
