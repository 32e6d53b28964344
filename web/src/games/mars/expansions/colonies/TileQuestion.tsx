import type { QuestionProps } from "../../../../table/model/gameUi";
import { formatPhrase } from "../../cards/phraseText";
import type { MarsState } from "../../model";
import { t } from "../words";
import { tilesIn } from "./model";
import { TrackButton } from "./Tracks";

/** Asks for one of the tiles in play, in the same order as on other screens. */
export function TileQuestion({ question, state, onAnswer }: QuestionProps) {
  return (
    <>
      {tilesIn(state as MarsState).map(([tile, colony]) => {
        const answer = question.answers.find(
          ({ choice }) => "colony" in choice && choice.colony === tile.id,
        );
        if (!answer) return null;
        const isIllegal = answer.breaches.length > 0;
        const isBuilding = answer.choice.kind === "build_colony";
        const bonus = isBuilding && t("placement", { what: formatPhrase(tile.placement_bonus) });
        return (
          <TrackButton
            key={tile.id}
            tile={tile}
            colony={colony}
            dim={isIllegal}
            note={isIllegal ? t("against_the_rules") : bonus}
            onClick={() => onAnswer(answer.choice)}
          />
        );
      })}
    </>
  );
}
