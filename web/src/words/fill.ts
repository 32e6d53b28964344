import { getOwn } from "../records";

export type Facts = Record<string, unknown>;

const PLACEHOLDER = /\$(?:\{(\w+)\}|(\w+))/g;

export function placeholders(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, braced, bare]) => braced ?? bare ?? "");
}

/** Replaces $name with a fact, as the server does. Its catalogues may also put the name in braces. */
export function fill(template: string, facts: Facts): string {
  return template.replace(PLACEHOLDER, (whole, braced, bare) =>
    String(getOwn(facts, braced ?? bare) ?? whole),
  );
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
