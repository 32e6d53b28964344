import type { Colour } from "./colours";
import "./colours.css";

/** Each seat has a shape as well as a colour. The paths are centred on the origin and 20 wide. */
const SHAPES: Record<string, string> = {
  p1: "M0-8A8 8 0 100 8 8 8 0 000-8z",
  p2: "M0-9L9.5 8h-19z",
  p3: "M-7.5-7.5h15v15h-15z",
  p4: "M0-10L9 0 0 10-9 0z",
  p5: "M0-10l3 6.5 7 .8-5.2 4.8 1.4 7L0 5.6l-6.2 3.5 1.4-7L-10-2.7l7-.8z",
};
const NEUTRAL_SHAPE = "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z";

export function shapeOf(player: string): string {
  return SHAPES[player] ?? NEUTRAL_SHAPE;
}

interface Props {
  player: string;
  /** Overrides the seat's colour at the open table. */
  colour?: Colour;
}

/** For use inside another SVG. */
export function MarkerShape({ player, colour, transform }: Props & { transform?: string }) {
  const classes = `marker-shape ${colour ? `colour-${colour}` : player}`;
  return <path class={classes} d={shapeOf(player)} transform={transform} />;
}

export function Marker(props: Props) {
  return (
    <svg class="marker" viewBox="-11 -11 22 22" aria-hidden="true">
      <MarkerShape {...props} />
    </svg>
  );
}
