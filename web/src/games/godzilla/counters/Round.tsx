import { Workings } from "../../../table/entries/Workings";
import { seatsFrom } from "../../../table/session/gameHelpers";
import { useOffers } from "../../../table/session/offers";
import { Button, Collapsible } from "../../../ui/controls";
import { FittedText } from "../../../ui/FittedText";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import { TrackCount } from "../mat/TrackCount";
import { offersOf, trackPrefix, useGodzilla } from "../model";
import { OverruleEnd } from "../turn/GameEnd";
import { t } from "../words";

/** The King's token, and the current phase with its reminder and its button. */
export function Round({ player }: { player: string }) {
  const { session, state, enter } = useGodzilla();
  const { phase, round, king } = state;
  if (phase === "finished") return null;
  const last = seatsFrom(state, king).at(-1) ?? king;
  const facts = { round, king: session.nameOf(king), player: session.nameOf(last) };
  const reminder = (code: string) => <small>{term("working", `remind_${code}`, facts)}</small>;
  return (
    <>
      <KingPicker />
      <section key={phase} class="stack clash-panel">
        <div class="clash-phase">
          <h3>{term("phase", phase)}</h3>
          {(phase === "action" || phase === "refresh") && (
            <Button primary onClick={() => enter({ type: "end_phase", player, phase })}>
              {t(`end_${phase}`)}
            </Button>
          )}
        </div>
        {phase === "action" && round > 1 && reminder("marker")}
        {phase !== "end_check" && reminder(phase)}
        {(phase === "event" || phase === "end_check") && <EndOfRound player={player} />}
        {phase === "action" && round > 1 && <TrackForm />}
      </section>
    </>
  );
}

function KingPicker() {
  const { session, state, enter } = useGodzilla();
  return (
    <fieldset class="segments clash-kings" aria-label={term("part", "king")}>
      <GameIcon of="king" />
      {session.players.map((player) => (
        <Button
          key={player}
          aria-label={t("make_king", { name: session.nameOf(player) })}
          aria-pressed={player === state.king}
          onClick={() => player !== state.king && enter({ type: "take_token", player })}
        >
          <FittedText text={session.nameOf(player)} />
        </Button>
      ))}
    </fieldset>
  );
}

/** If the track is not in the box, the players also say whether the game is over. */
function EndOfRound({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const [offer] = offersOf(useOffers(player, { types: ["end_round"] }), "end_round");
  const end = (game_over?: boolean) => enter({ type: "end_round", player, game_over });
  if (state.round > 1 && !state.box.track[trackPrefix(state) + state.round]) {
    return (
      <>
        <b>{term("question", "game_over")}</b>
        <div class="columns">
          <Button onClick={() => end(true)}>{t("yes_game_over")}</Button>
          <Button primary onClick={() => end(false)}>
            {t("no_next_round")}
          </Button>
        </div>
      </>
    );
  }
  const verdict = offer?.working_texts?.filter(({ code }) => code.startsWith("marker_")) ?? [];
  return (
    <>
      <Workings workings={verdict} />
      <Button primary onClick={() => end()}>
        {t("end_round")}
      </Button>
      <OverruleEnd end={end} />
    </>
  );
}

/** Optional. Once the track is in the box, later games warn of their end. */
function TrackForm() {
  const { session, state, writer } = useGodzilla();
  const circle = trackPrefix(state) + state.round;
  if (state.box.track[circle]) return null;
  const save = (value: object) => writer.adjust([{ op: "set", key: `box.track.${circle}`, value }]);
  return (
    <Collapsible title={t("read_track")}>
      <small>{t("how_to_read_track", { players: session.players.length })}</small>
      <TrackCount onCount={(ahead) => save({ ahead })} />
      <Button onClick={() => save({ end: true })}>{term("answer", "track_end")}</Button>
    </Collapsible>
  );
}
