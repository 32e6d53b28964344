import "./fitted.css";

const FONT_SIZE = 100;
let ruler: CanvasRenderingContext2D | null;

/** The width of bold text, as a multiple of its font size. */
function widthInEms(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length;
  ruler.font = `800 ${FONT_SIZE}px system-ui, sans-serif`;
  return ruler.measureText(text).width / FONT_SIZE;
}

/** Shrinks a name to fit on one line, and wraps it if it would be too small to read. */
export function FittedText({ text }: { text: string }) {
  return (
    <span class="fitted">
      <span style={{ "--ems": widthInEms(text) }}>{text}</span>
    </span>
  );
}
