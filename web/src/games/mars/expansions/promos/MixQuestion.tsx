import { useState } from "preact/hooks";
import type { QuestionProps } from "../../../../table/model/gameUi";
import { Stepper } from "../../../../ui/controls";
import { term } from "../../../../words";
import { capitalised } from "../../../../words/fill";
import { MarsIcon } from "../../icons";
import { printed, type Resource } from "../../model";
import { t } from "../words";

const sum = (counts: object) => Object.values(counts).reduce((all, each) => all + each, 0);

/** So many standard resources, in any mix. Each listed answer has them all of one kind. */
export function MixQuestion({ question, onAnswer }: QuestionProps) {
  const [resources, setResources] = useState<Partial<Record<Resource, number>>>({});
  const model = question.answers[0]?.choice;
  if (model?.kind !== "gain") return null;
  const left = sum(model.resources) - sum(resources);
  return (
    <>
      {printed.resources.map((resource) => (
        <Stepper
          key={resource}
          label={term("resource", resource)}
          value={resources[resource] ?? 0}
          most={(resources[resource] ?? 0) + left}
          onChange={(count) => setResources({ ...resources, [resource]: count })}
        >
          <span>
            <MarsIcon of={resource} /> {capitalised(term("resource", resource))}
          </span>
        </Stepper>
      ))}
      <button
        type="button"
        class="primary pinned"
        disabled={left > 0}
        onClick={() => {
          setResources({});
          onAnswer({ ...model, resources });
        }}
      >
        {left > 0 ? t("gain_more", { count: left }) : t("gain")}
      </button>
    </>
  );
}
