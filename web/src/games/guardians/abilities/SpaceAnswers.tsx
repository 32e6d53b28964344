import type { Answer } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Board } from "../board/Board";
import type { Space } from "../model";

const spaceOf = ({ choice }: Answer) => ("value" in choice ? choice.value : "") as Space;

/** A question whose answers are spaces, or the stacks on them. */
export function SpaceAnswers({ question: { answers }, onAnswer }: QuestionProps) {
  const pick = (space: Space) => {
    const answer = answers.find((each) => spaceOf(each) === space);
    if (answer) onAnswer(answer.choice);
  };
  const legal = answers.filter(({ breaches }) => breaches.length === 0);
  return <Board highlighted={legal.map(spaceOf)} onPick={pick} />;
}
