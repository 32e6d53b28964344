import { storedSignal } from "../../../storage";
import { Button } from "../../../ui/controls";
import { term } from "../../../words";
import { type MarsState, printed } from "../model";
import { t } from "../words";

export const lastBoard = storedSignal<MarsState["board"]>("mars.board", "tharsis");

export function BoardChoice() {
  return (
    <fieldset class="segments boards">
      <legend>{t("board")}</legend>
      {(Object.keys(printed.boards) as MarsState["board"][]).map((board) => (
        <Button
          key={board}
          aria-pressed={board === lastBoard.value}
          onClick={() => {
            lastBoard.value = board;
          }}
        >
          {term("board", board)}
        </Button>
      ))}
    </fieldset>
  );
}
