import { useState } from "preact/hooks";
import type { Answer } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Button } from "../../../ui/controls";
import type { MarsState } from "../model";
import { t } from "../words";
import { describeSpace, HexMap } from "./HexMap";

const spaceOf = ({ choice }: Answer) => ("space" in choice ? choice.space : "");

/** Spaces are small, so a tap only selects. An illegal one can be picked, to record it anyway. */
export function SpaceQuestion(props: QuestionProps & { label?: (space: string) => string }) {
  const { question, onAnswer } = props;
  const state = props.state as MarsState;
  const label = props.label ?? ((id) => t("place_on", { space: describeSpace(state, id) }));
  const [picked, setPicked] = useState<Answer>();
  const legal = question.answers.filter((answer) => answer.breaches.length === 0);
  return (
    <>
      <HexMap
        state={state}
        highlighted={new Set(legal.map(spaceOf))}
        selected={picked && spaceOf(picked)}
        onPick={(space) => setPicked(question.answers.find((answer) => spaceOf(answer) === space))}
      />
      <Button
        class={picked?.breaches.length ? "danger pinned" : "primary pinned"}
        disabled={!picked}
        onClick={() => picked && onAnswer(picked.choice)}
      >
        {picked ? label(spaceOf(picked)) : t("tap_a_space")}
      </Button>
    </>
  );
}
