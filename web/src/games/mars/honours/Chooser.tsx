import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, search } from "../../../ui/search";
import { language, term } from "../../../words";
import type { MarsState } from "../model";
import { t } from "../words";
import { type Honour, type Kind, whatCounts } from "./inPlay";
import "./honours.css";

const LONGEST_NAME = 40;

interface Props {
  kind: Kind;
  /** There is none before the game. */
  state?: MarsState;
  honours: Honour[];
  picked: string[];
  onToggle: (id: string) => void;
  /** What becomes of a name that is not in the list. Taking one of `names` again drops it. */
  unlisted: { label: (name: string) => string; take: (name: string) => void; names?: string[] };
  done: string;
  onDone: () => void;
  onClose?: () => void;
}

export function Chooser(props: Props) {
  const { kind, honours, picked, onToggle, unlisted, done, onDone, onClose = onDone } = props;
  const [typed, setTyped] = useState("");
  // Those picked before come first. No row moves when it is tapped.
  const [first] = useState(picked);
  const name = typed.trim();
  const namesOf = ({ id }: Honour) => [term(kind, id), id];
  const sorted = [...honours].sort(
    (a, b) =>
      Number(first.includes(b.id)) - Number(first.includes(a.id)) ||
      term(kind, a.id).localeCompare(term(kind, b.id), language.value),
  );
  const shown = name ? search(sorted, name, (each) => ({ names: namesOf(each) })) : sorted;
  const isListed = shown.some((each) =>
    namesOf(each).map(normalizeText).includes(normalizeText(name)),
  );
  const afresh = (act: () => void) => () => {
    setTyped("");
    act();
  };
  return (
    <Sheet tall title={term("part", `${kind}s`)} onClose={onClose}>
      <input
        type="search"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        aria-label={t("find")}
        placeholder={t("find")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        // It would submit the page's form.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div class="pairs honour-choices">
        {unlisted.names?.map((each) => (
          <button type="button" key={each} aria-pressed="true" onClick={() => unlisted.take(each)}>
            {each} <small>{t(`unlisted_${kind}_note`)}</small>
          </button>
        ))}
        {shown.map(({ id }) => (
          <button
            type="button"
            key={id}
            aria-pressed={picked.includes(id)}
            onClick={afresh(() => onToggle(id))}
          >
            {term(kind, id)} <small>{whatCounts(kind, id, props.state ?? null)}</small>
          </button>
        ))}
      </div>
      {name && !isListed && !unlisted.names?.includes(name) && (
        <Row onClick={afresh(() => unlisted.take(name))}>{unlisted.label(name)}</Row>
      )}
      <button type="button" class="primary honours-done" onClick={onDone}>
        {done}
      </button>
    </Sheet>
  );
}
