import type { QuestionProps } from "../../../../table/model/gameUi";
import { SpaceQuestion } from "../../board/SpaceQuestion";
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

export function OceanQuestion(props: QuestionProps) {
  return <SpaceQuestion {...props} label={(space) => t("remove_from", { space })} />;
}
