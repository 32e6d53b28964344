// Checks the app against MDN's data for the oldest supported iOS. JavaScript itself is covered by
// `lib` in tsconfig.json and by Vite, which rewrites newer syntax.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { expect, test } from "vitest";

const OLDEST_IOS = "16.4";
/** These only affect a mouse, speed, or where a line breaks. */
const HARMLESS =
  /^(cursor|resize|content-visibility|contain-intrinsic-size|word-break: auto-phrase)/;
/** The app calls these only if they exist. */
const OPTIONAL = ["vibrate"];
const { api, css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isUnsupported(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support].flat().some(({ version_added: since, prefix, flags }) => {
    return (
      since && !prefix && !flags && since.localeCompare(OLDEST_IOS, "en", { numeric: true }) <= 0
    );
  });
}

function unsupportedInCss(text: string): string[] {
  const all = (pattern: RegExp) => [...text.matchAll(pattern)];
  const functions = { ...css.types, ...css.types?.color, ...css.types?.gradient };
  const uses: [string, Identifier | undefined][] = [
    ...all(/@([a-z-]+)/g).map(([use, name]) => [use, css["at-rules"][name]]),
    ...all(/:([a-z-]+)/g).map(([use, name]) => [use, css.selectors[name]]),
    ...all(/([a-z-]+)\(/g).map(([use, name]) => [use, functions[name]]),
    ...all(/&/g).map(([use]) => [use, css.selectors.nesting]),
    ...all(/content: ".*" \//g).map(([use]) => [use, css.properties.content.alt_text]),
    ...all(/([a-z-]+):\s([^;{]+);/g).flatMap(([use, name, value]) => [
      [name, css.properties[name]],
      ...value.split(/[\s,]+/).map((word) => [use, css.properties[name]?.[word]]),
    ]),
  ];
  return uses.filter(([, feature]) => isUnsupported(feature)).map(([use]) => use);
}

/** Finds the data for an instance member, a static member or a global. */
function featureOf(name: string, owner: ts.Node): Identifier | undefined {
  if (ts.isInterfaceDeclaration(owner)) return api[owner.name.text]?.[name];
  const { parent } = owner;
  if (parent && ts.isVariableDeclaration(parent))
    return api[parent.name.getText()]?.[`${name}_static`];
  return api[name] ?? api.Window[name];
}

function unsupportedInScripts(paths: string[]): string[] {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram(
    paths,
    ts.parseJsonConfigFileContent(config, ts.sys, ".").options,
  );
  const checker = program.getTypeChecker();
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || OPTIONAL.includes(node.text)) return;
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration?.getSourceFile().fileName.endsWith("lib.dom.d.ts")) return;
    if (isUnsupported(featureOf(node.text, declaration.parent))) found.push(node.text);
  };
  for (const path of paths) visit(program.getSourceFile(path) as ts.Node);
  return found;
}

test("the style sheets work on the oldest supported iOS", () => {
  const text = ts.sys
    .readDirectory("src", [".css"])
    .map((path) => readFileSync(path, "utf8"))
    .join("");
  expect(unsupportedInCss(text).filter((use) => !HARMLESS.test(use))).toEqual([]);
});

test("the scripts work on the oldest supported iOS", () => {
  expect(unsupportedInScripts(ts.sys.readDirectory("src", [".ts", ".tsx"]))).toEqual([]);
}, 120_000);
