import { useState } from "preact/hooks";
import { Button, Row, TextInput } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, search } from "../../../ui/search";
import { language, term } from "../../../words";
import type { MarsState } from "../model";
import { t } from "../words";
import { describeGoal, type Kind, type MilestoneOrAward } from "./inPlay";
import "./milestones_awards.css";

const LONGEST_NAME = 40;

interface Props {
  kind: Kind;
  /** Absent at set-up. */
  state?: MarsState;
  candidates: MilestoneOrAward[];
  picked: string[];
  onToggle: (id: string) => void;
  /** Handles a name that is not listed. `pick` on one of `names` removes it. */
  unlisted: { label: (name: string) => string; pick: (name: string) => void; names?: string[] };
  done: string;
  onDone: () => void;
  onClose?: () => void;
}

export function Chooser(props: Props) {
  const { kind, candidates, picked, onToggle, unlisted, done, onDone, onClose = onDone } = props;
  const [query, setQuery] = useState("");
  // Sort by the initial picks, so that no row moves when it is tapped.
  const [initial] = useState(picked);
  const name = query.trim();
  const namesOf = ({ id }: MilestoneOrAward) => [term(kind, id), id];
  const sorted = [...candidates].sort(
    (a, b) =>
      Number(initial.includes(b.id)) - Number(initial.includes(a.id)) ||
      term(kind, a.id).localeCompare(term(kind, b.id), language.value),
  );
  const shown = name ? search(sorted, name, (item) => ({ names: namesOf(item) })) : sorted;
  const isListed = shown.some((item) =>
    namesOf(item).map(normalizeText).includes(normalizeText(name)),
  );
  const withClearedQuery = (action: () => void) => () => {
    setQuery("");
    action();
  };
  return (
    <Sheet tall title={term("part", `${kind}s`)} onClose={onClose}>
      <TextInput
        type="search"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        label={t("find")}
        value={query}
        onText={setQuery}
        // Enter would submit the page's form.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div class="pairs chooser-options">
        {unlisted.names?.map((added) => (
          <Button key={added} aria-pressed="true" onClick={() => unlisted.pick(added)}>
            {added} <small>{t(`unlisted_${kind}_note`)}</small>
          </Button>
        ))}
        {shown.map(({ id }) => (
          <Button
            key={id}
            aria-pressed={picked.includes(id)}
            onClick={withClearedQuery(() => onToggle(id))}
          >
            {term(kind, id)} <small>{describeGoal(kind, id, props.state ?? null)}</small>
          </Button>
        ))}
      </div>
      {name && !isListed && !unlisted.names?.includes(name) && (
        <Row onClick={withClearedQuery(() => unlisted.pick(name))}>{unlisted.label(name)}</Row>
      )}
      <Button class="primary pinned" onClick={onDone}>
        {done}
      </Button>
    </Sheet>
  );
}
