import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { t } from "../../words";
import { ScoreTable } from "../ScoreSheet";
import { type FinishedGame, outcomeOf } from "./outcome";
import { PictureSheet } from "./PictureSheet";
import { Ranks } from "./Ranks";
import { Winners } from "./Winners";
import "./ending.css";

interface Props extends FinishedGame {
  /** Controls that can still change the outcome, such as a tie-break. */
  unsettled?: ComponentChildren;
  /** Buttons for what to do next. */
  children?: ComponentChildren;
}

/** The end screen. */
export function Ending({ unsettled, children, ...finished }: Props) {
  const [sharing, setSharing] = useState(false);
  const outcome = outcomeOf(finished);
  return (
    <div class="ending">
      <Winners outcome={outcome} />
      <Ranks outcome={outcome} />
      {unsettled}
      <div class="pairs end-actions">
        <Button onClick={() => setSharing(true)}>{t("picture")}</Button>
        {children}
      </div>
      {!finished.ui.goalsOf && (
        <div class="stack ending-figures">
          <h2>{t("figures")}</h2>
          <ScoreTable {...finished} />
        </div>
      )}
      {sharing && <PictureSheet outcome={outcome} onClose={() => setSharing(false)} />}
    </div>
  );
}
