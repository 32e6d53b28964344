import { Marker, MarkerShape } from "../../ui/players/Marker";
import "./chart.css";

const [WIDTH, HEIGHT, LEFT, BOTTOM, PAD] = [340, 190, 30, 22, 10];
const MAX_LABELS = 14;

export interface Line {
  /** The seat whose colour and shape the line has. */
  player: string;
  name: string;
  /** One for each of the chart's steps. The line skips a missing value. */
  values: (number | undefined)[];
}

interface Props {
  /** The labels of the horizontal axis. There must be at least two. */
  steps: string[];
  /** For long labels, such as dates. */
  labelsOnlyEnds?: boolean;
  lines: Line[];
  /** Names a step in the text for screen readers. */
  describeStep?: (step: string) => string;
}

export function LineChart({ steps, labelsOnlyEnds, lines, describeStep = String }: Props) {
  const figures = lines.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const unit = Math.max(...figures) > 12 ? 10 : 2;
  const low = Math.floor(Math.min(...figures) / unit) * unit;
  const high = Math.max(Math.ceil(Math.max(...figures) / unit) * unit, low + unit);
  const x = (index: number) => LEFT + (index * (WIDTH - LEFT - PAD)) / (steps.length - 1);
  const y = (value: number) => PAD + ((high - value) * (HEIGHT - BOTTOM - PAD)) / (high - low);
  const pointsOf = ({ values }: Line) =>
    values.flatMap((value, index) => (value === undefined ? [] : `${x(index)},${y(value)}`));
  const labelStep = labelsOnlyEnds ? steps.length - 1 : Math.ceil(steps.length / MAX_LABELS);
  const anchorOf = (index: number) => (labelsOnlyEnds ? (index ? "end" : "start") : "middle");
  const descriptions = steps.map((step, index) => {
    const known = lines.filter(({ values }) => values[index] !== undefined);
    const figures = known.map(({ name, values }) => `${name} ${values[index]}`);
    return `${describeStep(step)}: ${figures.join(", ")}`;
  });

  return (
    <>
      <svg
        class="panel chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={descriptions.join("; ")}
      >
        {[low, (low + high) / 2, high].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${LEFT} ${y(value)}H${WIDTH - PAD}`} />
            <text x={LEFT - 8} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {steps.map(
          (step, index) =>
            index % labelStep === 0 && (
              <text key={index} x={x(index)} y={HEIGHT - 4} text-anchor={anchorOf(index)}>
                {step}
              </text>
            ),
        )}
        {lines.map((line) => (
          <g key={line.player} class={line.player}>
            <polyline points={pointsOf(line).join(" ")} />
            {pointsOf(line).map((point) => (
              <MarkerShape
                key={point}
                player={line.player}
                transform={`translate(${point}) scale(.45)`}
              />
            ))}
          </g>
        ))}
      </svg>
      <p class="legend">
        {lines.map(({ player, name }) => (
          <small key={player}>
            <Marker player={player} /> {name}
          </small>
        ))}
      </p>
    </>
  );
}
