import { getOwn } from "../records";

export type Facts = Record<string, unknown>;

/** Replaces $name with a fact, as the server does. Its catalogues may also put the name in braces. */
export function fill(template: string, facts: Facts): string {
  return template.replace(/\$(?:\{(\w+)\}|(\w+))/g, (whole, braced, bare) =>
    String(getOwn(facts, braced ?? bare) ?? whole),
  );
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
