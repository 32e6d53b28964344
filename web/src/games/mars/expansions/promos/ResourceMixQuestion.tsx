import { useState } from "preact/hooks";
import type { QuestionProps } from "../../../../table/model/gameUi";
import { Button, Stepper } from "../../../../ui/controls";
import { term } from "../../../../words";
import { capitalised } from "../../../../words/fill";
import { MarsIcon } from "../../icons";
import { printed, type Resource } from "../../model";
import { t } from "../words";

const sum = (counts: object) => Object.values(counts).reduce((total, count) => total + count, 0);

/** Asks for any mix of standard resources. The listed answers only give the total. */
export function ResourceMixQuestion({ question, onAnswer }: QuestionProps) {
  const [resources, setResources] = useState<Partial<Record<Resource, number>>>({});
  const template = question.answers[0]?.choice;
  if (template?.kind !== "gain") return null;
  const remaining = sum(template.resources) - sum(resources);
  return (
    <>
      {printed.resources.map((resource) => (
        <Stepper
          key={resource}
          label={term("resource", resource)}
          value={resources[resource] ?? 0}
          most={(resources[resource] ?? 0) + remaining}
          onChange={(count) => setResources({ ...resources, [resource]: count })}
        >
          <span>
            <MarsIcon of={resource} /> {capitalised(term("resource", resource))}
          </span>
        </Stepper>
      ))}
      <Button
        class="primary pinned"
        disabled={remaining > 0}
        onClick={() => {
          setResources({});
          onAnswer({ ...template, resources });
        }}
      >
        {remaining > 0 ? t("gain_more", { count: remaining }) : t("gain")}
      </Button>
    </>
  );
}
