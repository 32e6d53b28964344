import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/forms/PlayersFigures";
import { usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { term } from "../../../words";
import { type Player, playerOf, tileCount, tilesEntered, useInsecta } from "../model";
import { t } from "../words";

type ScoreSheet = Schemas["InsectaSheet"];

export function ScoreForm(props: ScoreFormProps) {
  return props.known ? <PrefilledForm {...props} /> : <Fields {...props} filled={{}} />;
}

/** Unknown figures stay blank and required, because a 0 would look like a real count. */
function PrefilledForm(props: ScoreFormProps) {
  const { session, state } = useInsecta();
  const players = session.players.map((seat) => playerOf(state, seat));
  const lacksFragmentPoints = (player: Player) =>
    player.fragments > 0 && !state.box.fragments[player.fragments];
  const lacksInsects = (player: Player) => tilesEntered(player, "insect") === 0;
  const filled = (props.known as ScoreSheet).players.map(({ name: _, ...figures }, index) => {
    const player = players[index] as Player;
    return {
      ...figures,
      ...(lacksInsects(player) && { favourites: undefined, continents: undefined }),
      ...(lacksFragmentPoints(player) && { fragment_points: undefined }),
    };
  });
  const notes = players.flatMap((player) => {
    const [name, entered] = [player.name, tilesEntered(player, "insect")];
    return [
      !props.handedIn &&
        entered > 0 &&
        entered !== tileCount(player, "insect") &&
        t("insects_so_far", { name, entered }),
      lacksFragmentPoints(player) && t("fragments_held", { name, count: player.fragments }),
    ].filter(Boolean);
  });
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
      <Fields {...props} filled={props.handedIn ?? { ...filled }} />
    </>
  );
}

function Fields({ names, filled, counts, onChange }: ScoreFormProps & { filled: Figures }) {
  const [players, setFigure] = usePrefilledFigures(filled, { key: "fragment_points", counts });
  const settings = [
    sheetCount("track", term("part", "track")),
    sheetCount("favourites", t("favourite_insects")),
    sheetCount("continents", t("continents_collected")),
    sheetCount("fragment_points", t("fragment_points")),
  ].map((setting) => ({ ...setting, required: true }));

  useEffect(() => {
    const sheet = { players: names.map((name, index) => ({ name, ...players[index] })) };
    onChange(sheet as ScoreSheet);
  }, [names.join("\n"), players]);

  return (
    <PlayersFigures
      // Remount the fields, whose text may have been typed for another count.
      key={counts?.join()}
      names={names}
      settings={settings}
      figures={players}
      onChange={setFigure}
    />
  );
}
