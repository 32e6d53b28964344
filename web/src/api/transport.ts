import { language } from "../words";
import { answerLocally, hasLocalRules, recordServerRules } from "./localChecks";
import { askPhone, phoneEvents } from "./phoneHost";
import { areRulesDownloaded, HAS_SERVER, rulesStage } from "./rulesWorker";

export const API_ROOT = `${location.origin}/api/v1`;

/** Used as a token or host key, this sends the request to the phone's own host. */
export const THIS_PHONE = "this-phone";

/** Keeps its body's text. Reading that back from a Request would wait for the next frame. */
export class TextRequest extends Request {
  readonly bodyText?: string;

  constructor(url: RequestInfo | URL, init?: RequestInit) {
    super(url, init);
    if (typeof init?.body === "string") this.bodyText = init.body;
  }
}

async function sendToPhone(request: TextRequest, signal: AbortSignal): Promise<Response> {
  const url = request.url.slice(API_ROOT.length);
  if (!HAS_SERVER && url === "/games") {
    return new Response(JSON.stringify(JSON.parse(import.meta.env.VITE_GAMES)[language.peek()]));
  }
  const [, table, after] = url.match(/^\/tables\/(\w+)\/events\?.*after=(\d+)/) ?? [];
  if (table) return phoneEvents(table, Number(after), signal);
  const { method, bodyText } = request;
  const body = bodyText ? new TextEncoder().encode(bodyText).buffer : await request.arrayBuffer();
  return askPhone(method, url, body);
}

/** Sends every request, including the event stream, to the server or to this phone's worker. */
export async function send(request: Request, signal: AbortSignal): Promise<Response> {
  if (!HAS_SERVER || request.headers.get("Authorization") === `Bearer ${THIS_PHONE}`) {
    return sendToPhone(request, signal);
  }
  const url = request.url.slice(API_ROOT.length);
  if (!url.startsWith("/games")) {
    return (await answerLocally(url)) ?? fetch(request, { signal }).then(recordServerRules);
  }

  // Both hosts give the same reply to a request that needs no table.
  if (hasLocalRules.peek()) return sendToPhone(request, signal);
  const reply = await fetch(request.clone(), { signal }).then(recordServerRules, () =>
    Response.error(),
  );
  const isAnswered = reply.type !== "error" && reply.status < 500;
  if (isAnswered || !areRulesDownloaded()) return reply;
  const localReply = await sendToPhone(request, signal);
  return rulesStage.peek() === "ready" ? localReply : reply;
}
