import { useState } from "preact/hooks";
import { newId } from "../../api/ids";
import type { GameId } from "../../api/types";
import { useFormState } from "../../ui/forms/useFormState";
import { Sheet } from "../../ui/Sheet";
import { applyCorrections, findCorrections } from "../model/corrections";
import type { Labels } from "../model/labels";
import { makeBlankPlayer, type PlayDraft } from "../model/playDraft";
import type { Result } from "../model/result";
import { editResult, saveResults } from "../storage/resultStore";
import { t } from "../words";
import { PlayForm } from "./PlayForm";

interface Props {
  labels: Labels;
  /** The names to suggest. */
  names: string[];
  onClose: () => void;
}

export function AddPlaySheet(props: Props & { game: GameId; onAdded: (id: string) => void }) {
  const { game, labels, names, onAdded, onClose } = props;
  // The id is fixed, so that saving twice adds one play.
  const [{ id, began }] = useState({ id: newId(), began: Date.now() });
  const blank: PlayDraft = { began, players: [0, 1].map(makeBlankPlayer) };
  const [draft, setDraft, forgetDraft] = useFormState("past_play", blank);
  const save = async (play: PlayDraft) => {
    const players = play.players.map(({ index: _, ...player }) => player);
    await saveResults([{ ...play, id, game, players, asOf: Date.now() }]);
    forgetDraft();
    onClose();
    onAdded(id);
  };
  return (
    <Sheet tall title={t("add_play")} onClose={onClose}>
      <PlayForm {...{ game, labels, names, draft }} onChange={setDraft} onSave={save} />
    </Sheet>
  );
}

export function CorrectPlaySheet({ stored, labels, names, onClose }: Props & { stored: Result }) {
  // If an amendment arrives meanwhile, the older figures must not be saved as corrections.
  const [original] = useState(stored);
  const [draft, setDraft] = useState<PlayDraft>(() => applyCorrections(original));
  const save = async (play: PlayDraft) => {
    await editResult(stored.id, findCorrections(original, play));
    onClose();
  };
  return (
    <Sheet tall title={t("correct_play")} onClose={onClose}>
      <PlayForm
        game={stored.game}
        {...{ labels, names, draft }}
        onChange={setDraft}
        onSave={save}
      />
    </Sheet>
  );
}
