import { language } from "../words";
import { fromMirror, judgesHere, noteRelease } from "./mirror";
import { askPhone, phoneEvents } from "./phoneHost";
import { areRulesHere, HAS_SERVER, rulesStage } from "./rules";

export const API_ROOT = `${location.origin}/api/v1`;

/** In place of a token or a host's key: the table lives, or is to live, on this phone. */
export const THIS_PHONE = "this-phone";

async function toPhone(request: Request, signal: AbortSignal): Promise<Response> {
  const url = request.url.slice(API_ROOT.length);
  if (!HAS_SERVER && url === "/games") {
    return new Response(JSON.stringify(JSON.parse(import.meta.env.VITE_GAMES)[language.peek()]));
  }
  const [, table, after] = url.match(/^\/tables\/(\w+)\/events\?.*after=(\d+)/) ?? [];
  if (table) return phoneEvents(table, Number(after), signal);
  return askPhone(request.method, url, await request.arrayBuffer());
}

/**
 * The one way out of the app, for requests and for the event stream alike. Whatever answers here
 * is the host; no screen knows where that is.
 */
export async function send(request: Request, signal: AbortSignal): Promise<Response> {
  if (!HAS_SERVER || request.headers.get("Authorization") === `Bearer ${THIS_PHONE}`) {
    return toPhone(request, signal);
  }
  const url = request.url.slice(API_ROOT.length);
  if (!url.startsWith("/games")) {
    return (await fromMirror(url)) ?? fetch(request, { signal }).then(noteRelease);
  }

  // What needs no table is the same from either host.
  if (judgesHere.peek()) return toPhone(request, signal);
  const reply = await fetch(request.clone(), { signal }).then(noteRelease, () => Response.error());
  const isAnswered = reply.type !== "error" && reply.status < 500;
  if (isAnswered || !areRulesHere()) return reply;
  const own = await toPhone(request, signal);
  return rulesStage.peek() === "ready" ? own : reply;
}
