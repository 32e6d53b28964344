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
  return props.known ? <FilledIn {...props} /> : <Fields {...props} filled={{}} />;
}

/** What the table cannot know is left blank and asked for, so that no 0 passes for a count. */
function FilledIn(props: ScoreFormProps) {
  const { session, state } = useInsecta();
  const mats = session.players.map((seat) => playerOf(state, seat));
  const isUnvalued = (mat: Player) => mat.fragments > 0 && !state.box.fragments[mat.fragments];
  const isUncounted = (mat: Player) => tilesEntered(mat, "insect") === 0;
  const filled = (props.known as ScoreSheet).players.map(({ name: _, ...figures }, at) => {
    const mat = mats[at] as Player;
    return {
      ...figures,
      ...(isUncounted(mat) && { favourites: undefined, continents: undefined }),
      ...(isUnvalued(mat) && { fragment_points: undefined }),
    };
  });
  const notes = mats.flatMap((mat) => {
    const [name, entered] = [mat.name, tilesEntered(mat, "insect")];
    return [
      !props.handedIn &&
        entered > 0 &&
        entered !== tileCount(mat, "insect") &&
        t("insects_so_far", { name, entered }),
      isUnvalued(mat) && t("fragments_held", { name, count: mat.fragments }),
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
    const sheet = { players: names.map((name, at) => ({ name, ...players[at] })) };
    onChange(sheet as ScoreSheet);
  }, [names.join("\n"), players]);

  return (
    <PlayersFigures
      // A field holds its own text, which may have been typed for another count.
      key={counts?.join()}
      names={names}
      settings={settings}
      figures={players}
      onChange={setFigure}
    />
  );
}
