import { shapeOf } from "../../../ui/players/Marker";
import { language } from "../../../words";
import { type Fill, HATCH, TILE } from "./decorations";

export interface Font {
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

/** The value of a CSS variable inside an element of this class. */
export function cssVar(name: string, className = ""): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.className = className;
  const value = getComputedStyle(probe).getPropertyValue(`--${name}`);
  probe.remove();
  return value;
}

/** A canvas with drawing helpers. A text's `y` is its vertical middle. */
export class Pen {
  readonly canvas = document.createElement("canvas");
  readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    // The language chooses between the Japanese and the Chinese form of a character.
    Object.assign(this.canvas, { width, height, lang: language.value });
    this.context.textBaseline = "middle";
    this.context.lineJoin = "round";
  }

  width(text: string, { size, weight = 400 }: Font): number {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
    return this.context.measureText(text).width;
  }

  /** Text that is wider than `maxWidth` is drawn smaller. */
  text(text: string, x: number, y: number, font: Font, maxWidth = Infinity): void {
    const size = font.size * Math.min(1, maxWidth / this.width(text, font));
    this.width(text, { ...font, size });
    this.context.fillStyle = font.colour;
    this.context.textAlign = font.align ?? "left";
    this.context.fillText(text, x, y);
  }

  /** Breaks between words, and keeps punctuation with the word that it opens or closes. */
  lines(text: string, font: Font, maxWidth: number): string[] {
    const lines = [""];
    const words = new Intl.Segmenter(language.value, { granularity: "word" }).segment(text);
    for (const { segment, isWordLike } of words) {
      const line = lines.pop() ?? "";
      const mayBreak = (isWordLike || /\p{Ps}/u.test(segment)) && /\P{Ps}$/u.test(line);
      const isFull = mayBreak && this.width(line + segment, font) > maxWidth;
      lines.push(...(isFull ? [line, segment] : [line + segment]));
    }
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  box(area: number[], radius: number, fill: string | CanvasPattern, outline?: string): void {
    const [x = 0, y = 0, width = 0, height = 0] = area;
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.paint(path, fill, outline, 3);
  }

  marker(player: string, x: number, y: number, scale: number, angle = 0, plain?: string): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((angle * Math.PI) / 180);
    this.context.scale(scale, scale);
    const [fill, outline] = [plain ?? cssVar("piece", player), plain ?? cssVar("player", player)];
    this.paint(new Path2D(shapeOf(player)), fill, outline, 2);
    this.context.restore();
  }

  hatched({ colour, hatching }: Fill, scale: number): CanvasPattern {
    const { canvas, context } = new Pen(TILE * scale, TILE * scale);
    context.scale(scale, scale);
    context.fillStyle = colour;
    context.fillRect(0, 0, TILE, TILE);
    context.strokeStyle = HATCH.colour;
    context.globalAlpha = HATCH.opacity;
    context.lineWidth = HATCH.width;
    context.lineCap = "round";
    context.stroke(new Path2D(hatching));
    return this.context.createPattern(canvas, "repeat") as CanvasPattern;
  }

  private paint(
    path: Path2D,
    fill: string | CanvasPattern,
    outline: string | undefined,
    lineWidth: number,
  ) {
    this.context.fillStyle = fill;
    this.context.fill(path);
    if (!outline) return;
    this.context.strokeStyle = outline;
    this.context.lineWidth = lineWidth;
    this.context.stroke(path);
  }
}
