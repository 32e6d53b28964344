import { useState } from "preact/hooks";
import type { Answer } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import type { MarsState } from "../model";
import { t } from "../words";
import { describeSpace, HexMap } from "./HexMap";

const spaceOf = ({ choice }: Answer) => ("space" in choice ? choice.space : "");

/** A space is small, so a tap only selects it. An unlit one can be picked, to record it anyway. */
export function SpaceQuestion({ question, state, onAnswer }: QuestionProps) {
  const [picked, setPicked] = useState<Answer>();
  const legal = question.answers.filter((answer) => answer.breaches.length === 0);
  return (
    <>
      <HexMap
        state={state as MarsState}
        lit={new Set(legal.map(spaceOf))}
        selected={picked && spaceOf(picked)}
        onPick={(space) => setPicked(question.answers.find((answer) => spaceOf(answer) === space))}
      />
      <button
        type="button"
        class={picked?.breaches.length ? "danger pinned" : "primary pinned"}
        disabled={!picked}
        onClick={() => picked && onAnswer(picked.choice)}
      >
        {picked
          ? t("place_on", { space: describeSpace(state as MarsState, spaceOf(picked)) })
          : t("tap_a_space")}
      </button>
    </>
  );
}
