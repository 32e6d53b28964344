/** Draws the outcome as a picture to share. Each part takes its top and returns its bottom. */
import { MANIFESTS } from "../../../games/manifests";
import type { Goal } from "../../model/gameUi";
import { cssVar, type Font, Pen } from "./canvasPen";
import { CONFETTI, RINGS } from "./decorations";
import type { Outcome } from "./outcome";
import { captions, formatPoints, type Segment } from "./ranking";

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const LEFT = 72;
const RIGHT = WIDTH - LEFT;
const INNER = RIGHT - LEFT;
/** Picture pixels per screen pixel. */
const SCALE = 3;
const EMBLEM = { size: 96 * SCALE, middle: 200 };

export async function drawPicture(outcome: Outcome): Promise<{ file: File; url: string }> {
  const emblem = new Image();
  emblem.src = MANIFESTS[outcome.game].emblem;
  await emblem.decode();

  // A first pass on a 1×1 canvas measures the parts' heights.
  const measurer = new Pen(1, 1);
  const ranksTop = drawWinners(measurer, outcome, emblem);
  const footerTop = drawRanks(measurer, outcome, ranksTop);
  const pen = new Pen(WIDTH, drawFooter(measurer, outcome, footerTop));
  drawBanner(pen, outcome, ranksTop);
  drawWinners(pen, outcome, emblem);
  pen.box([0, ranksTop, WIDTH, footerTop - ranksTop], 0, cssVar("panel"));
  drawRanks(pen, outcome, ranksTop);
  drawFooter(pen, outcome, footerTop);

  const { canvas } = pen;
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const name = `${outcome.game}-${outcome.day.toLocaleDateString("sv")}.png`;
  // The content security policy allows data: images but not blob: ones.
  return { file: new File([png as Blob], name, { type: "image/png" }), url: canvas.toDataURL() };
}

function bannerColours({ winners: [first, second] }: Outcome) {
  return first && !second
    ? { fill: cssVar("piece", first.player), ink: cssVar("on-piece", first.player) }
    : { fill: cssVar("band"), ink: cssVar("on-band") };
}

function drawBanner(pen: Pen, outcome: Outcome, height: number): void {
  const { context } = pen;
  const { winners } = outcome;
  pen.box([0, 0, WIDTH, height], 0, bannerColours(outcome).fill);
  if (winners.length === 0) return;
  context.save();
  context.setTransform(SCALE, 0, 0, SCALE, MIDDLE, EMBLEM.middle);
  context.fillStyle = "#000";
  context.globalAlpha = RINGS.opacity;
  for (const path of RINGS.paths) context.fill(new Path2D(path));
  context.restore();
  for (const [index, { x, y, scale, angle, colour }] of CONFETTI.entries()) {
    const player = winners[index % winners.length]?.player ?? "";
    const [left, top] = [MIDDLE + x * SCALE, EMBLEM.middle + y * SCALE];
    pen.marker(player, left, top, scale * SCALE, angle, colour);
  }
}

function drawWinners(pen: Pen, outcome: Outcome, emblem: HTMLImageElement): number {
  const { winners, verdict, reasons } = outcome;
  const centred = { colour: bannerColours(outcome).ink, align: "center" } as const;
  const { size, middle } = EMBLEM;
  pen.context.drawImage(emblem, MIDDLE - size / 2, middle - size / 2, size, size);
  let y = middle + size / 2 + 28;
  if (winners.length === 1) {
    const name = winners[0]?.name ?? "";
    const large = { ...centred, size: 144, weight: 800 };
    const fitting = (large.size * (INNER - large.size)) / pen.width(name, large);
    const font = { ...large, size: Math.min(Math.max(fitting, large.size / 2), large.size) };
    y = drawParagraph(pen, name, y, font, 1.15);
  } else y = drawSharedWin(pen, winners, y + 12);
  const font = { ...centred, size: winners.length ? 60 : 96, weight: 700 };
  pen.text(verdict.trim(), MIDDLE, y + font.size * 0.6, font, INNER);
  y += Math.round(font.size * 1.2) + 12;
  for (const reason of reasons) y = drawParagraph(pen, reason, y, { ...centred, size: 38 });
  return y + 40;
}

function drawSharedWin(pen: Pen, winners: Outcome["winners"], top: number): number {
  const font = { size: 76, weight: 800, align: "center", colour: "" } as const;
  const widths = winners.map(({ name }) => Math.min(pen.width(name, font) + 80, INNER));
  const { places, rows } = layOutRows(widths, 20);
  for (const [index, { player, name }] of winners.entries()) {
    const { x = 0, row = 0, width = 0 } = places[index] ?? {};
    const y = top + row * 128;
    pen.box([x, y, width, 112], 56, cssVar("piece", player), cssVar("on-band"));
    const colour = cssVar("on-piece", player);
    pen.text(name, x + width / 2, y + 60, { ...font, colour }, INNER - 80);
  }
  return top + rows * 128;
}

/** Lays out items of these widths in centred rows. */
function layOutRows(widths: number[], gap: number) {
  const rowWidth = (row: number[]) => row.reduce((all, each) => all + gap + each, -gap);
  const rows: number[][] = [];
  for (const width of widths) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, width]) <= INNER) last.push(width);
    else rows.push([width]);
  }
  const places = rows.flatMap((each, row) =>
    each.map((width, index) => {
      return { row, width, x: MIDDLE - rowWidth(each) / 2 + rowWidth(each.slice(0, index)) + gap };
    }),
  );
  return { places, rows: rows.length };
}

function drawParagraph(pen: Pen, text: string, top: number, font: Font, spacing = 1.4): number {
  const lines = pen.lines(text, font, INNER - font.size);
  const leading = Math.round(font.size * spacing);
  for (const [index, line] of lines.entries()) {
    pen.text(line, MIDDLE, top + (index + 0.5) * leading, font, INNER);
  }
  return top + lines.length * leading;
}

function drawRanks(pen: Pen, outcome: Outcome, top: number): number {
  const { ranks, warnings } = outcome;
  const colour = cssVar("ink");
  let y = top + 44;
  for (const { player, name, place, total, segments, goals } of ranks) {
    const line = y + 34;
    const x = ranks.length > 1 ? LEFT + 80 : LEFT;
    if (ranks.length > 1) {
      const [fill, ink] = place === 1 ? ["piece", "on-piece"] : ["sunk", "ink"];
      const outline = place === 1 ? cssVar("player", player) : undefined;
      pen.box([LEFT, line - 30, 60, 60], 30, cssVar(fill, player), outline);
      const font = { size: 36, weight: 700, align: "center", colour: cssVar(ink, player) } as const;
      pen.text(String(place), LEFT + 30, line + 2, font);
    }
    pen.marker(player, x + 20, line, 2);
    pen.text(name, x + 56, line + 2, { size: 46, weight: 700, colour }, RIGHT - x - 230);
    if (goals) y = drawGoals(pen, goals, player, y + 84);
    else {
      const font = { size: 68, weight: 800, align: "right", colour } as const;
      pen.text(formatPoints(total), RIGHT, line + 2, font);
      y = drawBar(pen, outcome, segments, y + 78);
    }
  }
  y = drawLegend(pen, outcome, y);
  const warning = { size: 30, weight: 600, align: "center", colour: cssVar("warn") } as const;
  return drawParagraph(pen, warnings.join(" · "), warnings.length ? y + 12 : y, warning) + 32;
}

function drawBar(pen: Pen, { fillOf, zero }: Outcome, segments: Segment[], y: number): number {
  pen.box([LEFT, y, INNER, 48], 8, cssVar("sunk"));
  for (const { part, from, size } of segments) {
    const area = [LEFT + from * INNER, y, Math.max(size * INNER - 4, 2), 48];
    pen.box(area, 8, pen.hatched(fillOf(part), 2));
  }
  if (zero > 0) pen.box([LEFT + zero * INNER - 4, y - 8, 4, 64], 0, cssVar("ink"));
  const font = { size: 28, weight: 600, align: "center", colour: cssVar("faint") } as const;
  for (const { text, at } of captions(segments, pen.width("0", font) / INNER)) {
    pen.text(text, LEFT + at * INNER - 2, y + 72, font);
  }
  return y + 108;
}

function drawGoals(pen: Pen, goals: Goal[], player: string, top: number): number {
  const [from, to] = [LEFT + 300, RIGHT - 90];
  for (const [index, { name, has, needs }] of goals.entries()) {
    const y = top + index * 64;
    const pitch = (to - from) / needs;
    pen.text(name, LEFT, y + 24, { size: 34, colour: cssVar("faint") }, from - LEFT - 20);
    for (let step = 0; step < needs; step++) {
      const [fill, outline] = step < has ? ["piece", "player"] : ["panel", "edge"];
      const area = [from + step * pitch, y, pitch - 12, 44];
      pen.box(area, 10, cssVar(fill, player), cssVar(outline, player));
    }
    const font = { size: 38, weight: 700, align: "right", colour: cssVar("ink") } as const;
    pen.text(`${has}/${needs}`, RIGHT, y + 24, font);
  }
  return top + goals.length * 64 + 20;
}

function drawLegend(pen: Pen, { legend }: Outcome, top: number): number {
  const font = { size: 30, colour: cssVar("faint") };
  const widths = legend.map(({ name }) => 46 + pen.width(name, font));
  const { places, rows } = layOutRows(widths, 36);
  for (const [index, { name, fill }] of legend.entries()) {
    const { x = 0, row = 0 } = places[index] ?? {};
    const y = top + 12 + row * 52;
    pen.box([x, y, 34, 34], 7, pen.hatched(fill, 2));
    pen.text(name, x + 46, y + 19, font);
  }
  return top + rows * 52 + 8;
}

function drawFooter(pen: Pen, { title, date }: Outcome, top: number): number {
  const height = 150;
  const colour = cssVar("on-band");
  pen.box([0, top, WIDTH, height], 0, cssVar("band"));
  pen.text(title, LEFT, top + 54, { size: 42, weight: 700, colour }, INNER - 240);
  pen.text(date, LEFT, top + 104, { size: 30, colour });
  const signature = { size: 32, weight: 700, align: "right", colour: cssVar("trim") } as const;
  pen.text("Tablekeeper", RIGHT, top + height / 2, signature);
  return top + height;
}
