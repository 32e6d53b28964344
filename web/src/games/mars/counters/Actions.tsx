import { useState } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { Button } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import type { PlayerProps } from "../expansion";
import { CorporationEntry } from "../forms/CorporationEntry";
import { MarsIcon } from "../icons";
import { describeLevel, isLastGeneration, tracksIn } from "../inPlay";
import { breachOf, isSolo, offersOf, type Player, useMars } from "../model";
import { CorporationChoice } from "../turn/CorporationChoice";
import { t } from "../words";
import { PayButtons } from "./Pay";
import { Rates } from "./Rates";

/** The buttons of a counters table. The most used ones are nearest the mat. */
export function Actions({ player }: { player: string }) {
  const { state, enter } = useMars();
  const me = state.players[player] as Player;
  const [open, setOpen] = useState<"rates" | "nobody" | "corporation" | null>(null);
  const close = () => setOpen(null);
  if (state.phase === "finished") return null;
  const isPlaying = state.phase === "action";
  const mayChoose = isPlaying && !me.corporation;
  const isUnstarted = state.generation === 1 && !Object.values(me.stock).some(Boolean);
  return (
    <>
      {mayChoose && isUnstarted && (
        <Button class="two-lines" onClick={() => setOpen("corporation")}>
          {t("start_from")} <small>{t("start_from_note")}</small>
        </Button>
      )}
      <div class="quick-actions pinned">
        {isPlaying && <PayButtons player={player} me={me} />}
        <Conversions player={player} me={me} />
        {isPlaying && (
          <Button
            primary
            aria-label={t(isLastGeneration(state) ? "last_production" : "produce_for_all")}
            onClick={() => enter({ type: "produce", player })}
          >
            <span>{t("all")}</span> {t("produce")}
          </Button>
        )}
      </div>
      <div class="columns pickers">
        <Button onClick={() => setOpen("nobody")}>{t("for_nobody")}</Button>
        <Button onClick={() => setOpen("rates")}>{t("rates")}</Button>
        {mayChoose && !isUnstarted && (
          <Button onClick={() => setOpen("corporation")}>{t("corporation")}</Button>
        )}
      </div>
      {isPlaying && !isSolo(state) && (
        <p class="solo-goal">
          {t("goes_first", { name: state.players[state.first_player]?.name })}
        </p>
      )}
      {open === "rates" && <Rates player={player} me={me} onClose={close} />}
      {open === "nobody" && <ForNobody player={player} onClose={close} />}
      {open === "corporation" && (
        <Sheet tall title={t("corporation")} onClose={close}>
          {!isUnstarted && (
            <>
              <p>{t("starts_are_added")}</p>
              <CorporationEntry
                player={player}
                me={me}
                label={t("name_corporation_only")}
                onEntered={close}
              />
            </>
          )}
          <CorporationChoice player={player} onEntered={close} />
        </Sheet>
      )}
    </>
  );
}

function Conversions({ player, me }: PlayerProps) {
  const { state, enter } = useMars();
  const refreshKey = JSON.stringify([me.stock.plants, me.stock.heat, me.rates]);
  const offers = useOffers(player, { types: ["convert_plants", "convert_heat"] }, refreshKey);
  const resources =
    state.phase === "action" ? (["plants", "heat"] as const) : (["plants"] as const);
  return resources.map((resource) => {
    const type = `convert_${resource}` as const;
    const short = state.phase === "action" ? t(`short_${type}`) : t("final_greenery");
    return (
      <Button
        key={resource}
        dim={Boolean(breachOf(offersOf(offers, type)[0]))}
        aria-label={`${t(type)}: ${short}`}
        onClick={() => enter({ type, player })}
      >
        <span>
          <MarsIcon of={resource} />
        </span>
        {short}
      </Button>
    );
  });
}

function ForNobody({ player, onClose }: { player: string; onClose: () => void }) {
  const { state, enter } = useMars();
  const raise = (id: string) => {
    onClose();
    enter({ type: "raise_for_nobody", player, parameter: id as "oxygen" });
  };
  return (
    <Sheet title={t("for_nobody")} onClose={onClose}>
      <small>{t("for_nobody_note")}</small>
      <div class="pairs">
        {tracksIn(state).map((track) => (
          <Button
            key={track.id}
            class="two-lines"
            dim={track.level === track.most}
            onClick={() => raise(track.id)}
          >
            {term("parameter", track.id)} <small>{describeLevel(track)}</small>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
