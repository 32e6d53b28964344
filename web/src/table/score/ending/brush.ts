import { shapeOf } from "../../../ui/players/Marker";
import { language } from "../../../words";
import { type Fill, HATCH, TILE } from "./ornament";

export interface Type {
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

/** The value of a CSS variable inside an element of this class. */
export function shade(name: string, within = ""): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.className = within;
  const value = getComputedStyle(probe).getPropertyValue(`--${name}`);
  probe.remove();
  return value;
}

/** A canvas with drawing helpers. A text's `y` is its vertical middle. */
export class Brush {
  readonly canvas = document.createElement("canvas");
  readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    // The language chooses between the Japanese and the Chinese form of a character.
    Object.assign(this.canvas, { width, height, lang: language.value });
    this.pen.textBaseline = "middle";
    this.pen.lineJoin = "round";
  }

  width(text: string, { size, weight = 400 }: Type): number {
    this.pen.font = `${weight} ${size}px system-ui, sans-serif`;
    return this.pen.measureText(text).width;
  }

  /** Text that is wider than `maxWidth` is drawn smaller. */
  text(text: string, x: number, y: number, type: Type, room = Infinity): void {
    const size = type.size * Math.min(1, room / this.width(text, type));
    this.width(text, { ...type, size });
    this.pen.fillStyle = type.colour;
    this.pen.textAlign = type.align ?? "left";
    this.pen.fillText(text, x, y);
  }

  /** Breaks between words, and keeps punctuation with the word that it opens or closes. */
  lines(text: string, type: Type, room: number): string[] {
    const lines = [""];
    const words = new Intl.Segmenter(language.value, { granularity: "word" }).segment(text);
    for (const { segment, isWordLike } of words) {
      const line = lines.pop() ?? "";
      const mayBreak = (isWordLike || /\p{Ps}/u.test(segment)) && /\P{Ps}$/u.test(line);
      const isFull = mayBreak && this.width(line + segment, type) > room;
      lines.push(...(isFull ? [line, segment] : [line + segment]));
    }
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  box(area: number[], radius: number, fill: string | CanvasPattern, rim?: string): void {
    const [x = 0, y = 0, width = 0, height = 0] = area;
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.paint(path, fill, rim, 3);
  }

  marker(player: string, x: number, y: number, scale: number, turn = 0, plain?: string): void {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate((turn * Math.PI) / 180);
    this.pen.scale(scale, scale);
    const [fill, rim] = [plain ?? shade("piece", player), plain ?? shade("player", player)];
    this.paint(new Path2D(shapeOf(player)), fill, rim, 2);
    this.pen.restore();
  }

  hatched({ colour, hatching }: Fill, scale: number): CanvasPattern {
    const { canvas, pen } = new Brush(TILE * scale, TILE * scale);
    pen.scale(scale, scale);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, TILE, TILE);
    pen.strokeStyle = HATCH.colour;
    pen.globalAlpha = HATCH.opacity;
    pen.lineWidth = HATCH.width;
    pen.lineCap = "round";
    pen.stroke(new Path2D(hatching));
    return this.pen.createPattern(canvas, "repeat") as CanvasPattern;
  }

  private paint(path: Path2D, fill: string | CanvasPattern, rim: string | undefined, by: number) {
    this.pen.fillStyle = fill;
    this.pen.fill(path);
    if (!rim) return;
    this.pen.strokeStyle = rim;
    this.pen.lineWidth = by;
    this.pen.stroke(path);
  }
}
