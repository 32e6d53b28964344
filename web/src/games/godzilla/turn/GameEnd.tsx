import { Workings } from "../../../table/entries/Workings";
import { useOffers } from "../../../table/session/offers";
import { Button, Collapsible } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { GameIcon } from "../icons";
import { DominancePad } from "../mat/DominancePad";
import { offersOf, playerOf, useGodzilla } from "../model";
import { t } from "../words";

export function EndCheck({ player }: { player: string }) {
  const { enter } = useGodzilla();
  const [offer] = offersOf(useOffers(player), "end_round");
  const end = (game_over?: boolean) => enter({ type: "end_round", player, game_over });
  return (
    <section class="stack clash-panel">
      <h3>
        <GameIcon of="destroyer" /> {t("destroyer")}
      </h3>
      <Workings workings={offer?.working_texts} />
      <Button primary onClick={() => end()}>
        {t("end_round")}
      </Button>
      <OverruleEnd end={end} />
    </section>
  );
}

export function OverruleEnd({ end }: { end: (isOver: boolean) => void }) {
  return (
    <Collapsible title={t("track_differs")}>
      <div class="columns">
        <Button onClick={() => end(false)}>{t("play_on")}</Button>
        <Button onClick={() => end(true)}>{t("end_the_game")}</Button>
      </div>
    </Collapsible>
  );
}

export function RevealTrophies({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const [dominance, setDominance] = useFormState<number[]>(`dominance.${player}`, []);
  const held = playerOf(state, player).trophies.length;
  return (
    <section class="stack clash-panel">
      <DominancePad
        legend={t("turn_up", { entered: dominance.length, held })}
        values={dominance}
        onChange={setDominance}
      />
      <Button
        class={dominance.length === held ? "primary" : "dim"}
        onClick={() => enter({ type: "reveal_trophies", player, dominance })}
      >
        {t("confirm")}
      </Button>
    </section>
  );
}
