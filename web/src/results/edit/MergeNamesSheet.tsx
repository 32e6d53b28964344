import { useState } from "preact/hooks";
import { Button, SubmitButton } from "../../ui/controls";
import { Form } from "../../ui/forms/Form";
import { choiceSetting, optionsOf, SettingField } from "../../ui/forms/Setting";
import { Sheet } from "../../ui/Sheet";
import { language } from "../../words";
import { formatResultDate } from "../format";
import type { Result } from "../model/result";
import { mergeName, nameMerges } from "../storage/nameMergeStore";
import { t } from "../words";

interface Props {
  /** Normalized, so that they use the spellings in `names`. */
  results: Result[];
  names: string[];
  onClose: () => void;
}

/** Merges two spellings of one person, and undoes earlier merges. */
export function MergeNamesSheet({ results, names, onClose }: Props) {
  const [pair, setPair] = useState({ from: "", into: "" });
  const options = optionsOf(names.toSorted(new Intl.Collator(language.value).compare), String);
  const merge = () => {
    if (pair.from === pair.into) throw new Error(t("same_name"));
    const sharedGame = results.find(({ players }) =>
      Object.values(pair).every((name) => players.some((player) => player.name === name)),
    );
    if (sharedGame)
      throw new Error(t("played_together", { ...pair, date: formatResultDate(sharedGame) }));
    mergeName(pair.from, pair.into);
    setPair({ from: "", into: "" });
  };
  const merges = Object.values(nameMerges.value).filter(({ into }) => into);
  return (
    <Sheet title={t("merge_names")} onClose={onClose}>
      <small>{t("merge_note")}</small>
      <Form onSubmit={merge}>
        {(["from", "into"] as const).map((key) => (
          <SettingField
            key={key}
            setting={choiceSetting(key, t(`merge_${key}`), options, {
              optional: true,
              required: true,
            })}
            value={pair[key]}
            onChange={(name = "") => setPair({ ...pair, [key]: name })}
          />
        ))}
        <SubmitButton>{t("merge")}</SubmitButton>
      </Form>
      {merges.map(({ from, into }) => (
        <div key={from} class="inline">
          <span class="row-text">{t("merged", { from, into })}</span>
          <Button aria-label={t("separate_name", { from })} onClick={() => mergeName(from, null)}>
            {t("separate")}
          </Button>
        </div>
      ))}
    </Sheet>
  );
}
