import { useState } from "preact/hooks";
import type { Answer } from "../../../../api/types";
import type { QuestionProps } from "../../../../table/model/gameUi";
import { HexMap } from "../../board/HexMap";
import type { MarsState } from "../../model";
import { t } from "../words";
import { Committee } from "./Committee";

export function PartyQuestion({ question, state, onAnswer }: QuestionProps) {
  const pick = (party: string) => {
    const answer = question.answers.find(
      ({ choice }) => "party" in choice && choice.party === party,
    );
    if (answer) onAnswer(answer.choice);
  };
  return <Committee state={state as MarsState} onPick={pick} />;
}

const spaceOf = ({ choice }: Answer) => ("space" in choice ? choice.space : "");

export function OceanQuestion({ question, state, onAnswer }: QuestionProps) {
  const [picked, setPicked] = useState<Answer>();
  return (
    <>
      <HexMap
        state={state as MarsState}
        lit={new Set(question.answers.map(spaceOf))}
        selected={picked && spaceOf(picked)}
        onPick={(space) => setPicked(question.answers.find((answer) => spaceOf(answer) === space))}
      />
      <button
        type="button"
        class="primary pinned"
        disabled={!picked}
        onClick={() => picked && onAnswer(picked.choice)}
      >
        {picked ? t("remove_from", { space: spaceOf(picked) }) : t("tap_a_space")}
      </button>
    </>
  );
}
