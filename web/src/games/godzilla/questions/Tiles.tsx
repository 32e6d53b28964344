import type { Answer, Choice } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Marker } from "../../../ui/players/Marker";
import { ClashIcon } from "../icons";
import { t } from "../words";

/** The fields by which this game's answers are grouped and drawn. */
interface Drawn {
  player?: string;
  vehicle?: string;
  piece?: string;
  destroyed?: string[];
  spared?: string[];
}

interface Props {
  answers: Answer[];
  onAnswer: (choice: Choice) => void;
  layout?: string;
}

export function TileGrid({ answers, onAnswer, layout = "pairs clash-tiles" }: Props) {
  if (answers.length === 0) return null;
  return (
    <div class={layout}>
      {answers.map(({ choice, label, breaches }) => {
        const { player, vehicle, piece, destroyed, spared } = choice as Drawn;
        const icon = vehicle ?? piece ?? destroyed?.at(-1) ?? spared?.[0];
        return (
          <button
            type="button"
            key={JSON.stringify(choice)}
            class={breaches.length > 0 ? "dim" : undefined}
            onClick={() => onAnswer(choice)}
          >
            {icon ? <ClashIcon of={icon} /> : player && <Marker player={player} />}
            {label}
          </button>
        );
      })}
    </div>
  );
}

function foldOf({ choice, breaches }: Answer) {
  const { player, destroyed } = choice as Drawn;
  if (breaches.length > 0) return "something_else";
  return player && destroyed?.length ? "kaiju_and_piece" : null;
}

/** Pieces to pick from. Those that are rare, or against the rules, are folded away. */
export function Tiles({ question, onAnswer }: QuestionProps) {
  const under = (fold: string | null) => question.answers.filter((each) => foldOf(each) === fold);
  // With one plain answer, the player can only have come for the others.
  const isOpen = under(null).length === 1;
  return (
    <>
      <TileGrid answers={under(null)} onAnswer={onAnswer} />
      {(["kaiju_and_piece", "something_else"] as const).map(
        (fold) =>
          under(fold).length > 0 && (
            <details key={fold} open={isOpen}>
              <summary>{t(fold)}</summary>
              <TileGrid answers={under(fold)} onAnswer={onAnswer} />
            </details>
          ),
      )}
    </>
  );
}
