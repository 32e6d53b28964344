/** Draws the outcome as a picture to share. Each part takes its top and returns its bottom. */
import { MANIFESTS } from "../../../games/manifests";
import type { Goal } from "../../model/gameUi";
import { Brush, shade, type Type } from "./brush";
import { CONFETTI, RINGS } from "./ornament";
import type { Outcome } from "./outcome";
import { captions, figure, type Segment } from "./ranking";

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const LEFT = 72;
const RIGHT = WIDTH - LEFT;
const ROOM = RIGHT - LEFT;
/** Picture pixels per screen pixel. */
const SCALE = 3;
const EMBLEM = { size: 96 * SCALE, middle: 200 };

export async function pictureOf(outcome: Outcome): Promise<{ file: File; url: string }> {
  const emblem = new Image();
  emblem.src = MANIFESTS[outcome.game].emblem;
  await emblem.decode();

  // A first pass on a 1×1 canvas measures the parts' heights.
  const trial = new Brush(1, 1);
  const fold = drawWinners(trial, outcome, emblem);
  const foot = drawRanks(trial, outcome, fold);
  const brush = new Brush(WIDTH, drawFoot(trial, outcome, foot));
  drawSky(brush, outcome, fold);
  drawWinners(brush, outcome, emblem);
  brush.box([0, fold, WIDTH, foot - fold], 0, shade("panel"));
  drawRanks(brush, outcome, fold);
  drawFoot(brush, outcome, foot);

  const { canvas } = brush;
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const name = `${outcome.game}-${outcome.day.toLocaleDateString("sv")}.png`;
  // The content security policy allows data: images but not blob: ones.
  return { file: new File([png as Blob], name, { type: "image/png" }), url: canvas.toDataURL() };
}

function skyOf({ winners: [first, second] }: Outcome) {
  return first && !second
    ? { ground: shade("piece", first.player), ink: shade("on-piece", first.player) }
    : { ground: shade("band"), ink: shade("on-band") };
}

function drawSky(brush: Brush, outcome: Outcome, height: number): void {
  const { pen } = brush;
  const { winners } = outcome;
  brush.box([0, 0, WIDTH, height], 0, skyOf(outcome).ground);
  if (winners.length === 0) return;
  pen.save();
  pen.setTransform(SCALE, 0, 0, SCALE, MIDDLE, EMBLEM.middle);
  pen.fillStyle = "#000";
  pen.globalAlpha = RINGS.opacity;
  for (const path of RINGS.paths) pen.fill(new Path2D(path));
  pen.restore();
  for (const [at, { x, y, scale, turn, colour }] of CONFETTI.entries()) {
    const player = winners[at % winners.length]?.player ?? "";
    const [left, top] = [MIDDLE + x * SCALE, EMBLEM.middle + y * SCALE];
    brush.marker(player, left, top, scale * SCALE, turn, colour);
  }
}

function drawWinners(brush: Brush, outcome: Outcome, emblem: HTMLImageElement): number {
  const { winners, verdict, grounds } = outcome;
  const centred = { colour: skyOf(outcome).ink, align: "center" } as const;
  const { size, middle } = EMBLEM;
  brush.pen.drawImage(emblem, MIDDLE - size / 2, middle - size / 2, size, size);
  let y = middle + size / 2 + 28;
  if (winners.length === 1) {
    const name = winners[0]?.name ?? "";
    const large = { ...centred, size: 144, weight: 800 };
    const fitting = (large.size * (ROOM - large.size)) / brush.width(name, large);
    const type = { ...large, size: Math.min(Math.max(fitting, large.size / 2), large.size) };
    y = drawParagraph(brush, name, y, type, 1.15);
  } else y = drawSharers(brush, winners, y + 12);
  const type = { ...centred, size: winners.length ? 60 : 96, weight: 700 };
  brush.text(verdict.trim(), MIDDLE, y + type.size * 0.6, type, ROOM);
  y += Math.round(type.size * 1.2) + 12;
  for (const ground of grounds) y = drawParagraph(brush, ground, y, { ...centred, size: 38 });
  return y + 40;
}

function drawSharers(brush: Brush, winners: Outcome["winners"], top: number): number {
  const type = { size: 76, weight: 800, align: "center", colour: "" } as const;
  const widths = winners.map(({ name }) => Math.min(brush.width(name, type) + 80, ROOM));
  const { places, rows } = flow(widths, 20);
  for (const [at, { player, name }] of winners.entries()) {
    const { x = 0, row = 0, width = 0 } = places[at] ?? {};
    const y = top + row * 128;
    brush.box([x, y, width, 112], 56, shade("piece", player), shade("on-band"));
    const colour = shade("on-piece", player);
    brush.text(name, x + width / 2, y + 60, { ...type, colour }, ROOM - 80);
  }
  return top + rows * 128;
}

/** Lays out items of these widths in centred rows. */
function flow(widths: number[], gap: number) {
  const across = (row: number[]) => row.reduce((all, each) => all + gap + each, -gap);
  const rows: number[][] = [];
  for (const width of widths) {
    const last = rows.at(-1);
    if (last && across([...last, width]) <= ROOM) last.push(width);
    else rows.push([width]);
  }
  const places = rows.flatMap((each, row) =>
    each.map((width, at) => {
      return { row, width, x: MIDDLE - across(each) / 2 + across(each.slice(0, at)) + gap };
    }),
  );
  return { places, rows: rows.length };
}

function drawParagraph(brush: Brush, text: string, top: number, type: Type, spacing = 1.4): number {
  const lines = brush.lines(text, type, ROOM - type.size);
  const leading = Math.round(type.size * spacing);
  for (const [at, line] of lines.entries()) {
    brush.text(line, MIDDLE, top + (at + 0.5) * leading, type, ROOM);
  }
  return top + lines.length * leading;
}

function drawRanks(brush: Brush, outcome: Outcome, top: number): number {
  const { ranks, marks } = outcome;
  const colour = shade("ink");
  let y = top + 44;
  for (const { player, name, place, total, segments, goals } of ranks) {
    const line = y + 34;
    const x = ranks.length > 1 ? LEFT + 80 : LEFT;
    if (ranks.length > 1) {
      const [ground, ink] = place === 1 ? ["piece", "on-piece"] : ["sunk", "ink"];
      const rim = place === 1 ? shade("player", player) : undefined;
      brush.box([LEFT, line - 30, 60, 60], 30, shade(ground, player), rim);
      const type = { size: 36, weight: 700, align: "center", colour: shade(ink, player) } as const;
      brush.text(String(place), LEFT + 30, line + 2, type);
    }
    brush.marker(player, x + 20, line, 2);
    brush.text(name, x + 56, line + 2, { size: 46, weight: 700, colour }, RIGHT - x - 230);
    if (goals) y = drawGoals(brush, goals, player, y + 84);
    else {
      brush.text(figure(total), RIGHT, line + 2, { size: 68, weight: 800, align: "right", colour });
      y = drawBar(brush, outcome, segments, y + 78);
    }
  }
  y = drawLegend(brush, outcome, y);
  const warning = { size: 30, weight: 600, align: "center", colour: shade("warn") } as const;
  return drawParagraph(brush, marks.join(" · "), marks.length ? y + 12 : y, warning) + 32;
}

function drawBar(brush: Brush, { fillOf, zero }: Outcome, segments: Segment[], y: number): number {
  brush.box([LEFT, y, ROOM, 48], 8, shade("sunk"));
  for (const { part, from, size } of segments) {
    const area = [LEFT + from * ROOM, y, Math.max(size * ROOM - 4, 2), 48];
    brush.box(area, 8, brush.hatched(fillOf(part), 2));
  }
  if (zero > 0) brush.box([LEFT + zero * ROOM - 4, y - 8, 4, 64], 0, shade("ink"));
  const type = { size: 28, weight: 600, align: "center", colour: shade("faint") } as const;
  for (const { text, at } of captions(segments, brush.width("0", type) / ROOM)) {
    brush.text(text, LEFT + at * ROOM - 2, y + 72, type);
  }
  return y + 108;
}

function drawGoals(brush: Brush, goals: Goal[], player: string, top: number): number {
  const [from, to] = [LEFT + 300, RIGHT - 90];
  for (const [at, { name, has, needs }] of goals.entries()) {
    const y = top + at * 64;
    const pitch = (to - from) / needs;
    brush.text(name, LEFT, y + 24, { size: 34, colour: shade("faint") }, from - LEFT - 20);
    for (let step = 0; step < needs; step++) {
      const [fill, rim] = step < has ? ["piece", "player"] : ["panel", "edge"];
      const area = [from + step * pitch, y, pitch - 12, 44];
      brush.box(area, 10, shade(fill, player), shade(rim, player));
    }
    const type = { size: 38, weight: 700, align: "right", colour: shade("ink") } as const;
    brush.text(`${has}/${needs}`, RIGHT, y + 24, type);
  }
  return top + goals.length * 64 + 20;
}

function drawLegend(brush: Brush, { legend }: Outcome, top: number): number {
  const type = { size: 30, colour: shade("faint") };
  const widths = legend.map(({ name }) => 46 + brush.width(name, type));
  const { places, rows } = flow(widths, 36);
  for (const [at, { name, fill }] of legend.entries()) {
    const { x = 0, row = 0 } = places[at] ?? {};
    const y = top + 12 + row * 52;
    brush.box([x, y, 34, 34], 7, brush.hatched(fill, 2));
    brush.text(name, x + 46, y + 19, type);
  }
  return top + rows * 52 + 8;
}

function drawFoot(brush: Brush, { title, date }: Outcome, top: number): number {
  const height = 150;
  const colour = shade("on-band");
  brush.box([0, top, WIDTH, height], 0, shade("band"));
  brush.text(title, LEFT, top + 54, { size: 42, weight: 700, colour }, ROOM - 240);
  brush.text(date, LEFT, top + 104, { size: 30, colour });
  const signature = { size: 32, weight: 700, align: "right", colour: shade("trim") } as const;
  brush.text("Tablekeeper", RIGHT, top + height / 2, signature);
  return top + height;
}
