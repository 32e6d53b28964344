import createClient, {
  type Client,
  type ClientPathsWithMethod,
  type MethodResponse,
} from "openapi-fetch";
import { language, t } from "../words";
import { formatProblem } from "./problems";
import type { paths } from "./schema";
import { API_ROOT, send, TextRequest } from "./transport";
import type { Check, Problem } from "./types";

export { newId } from "./ids";

const TIMEOUT_MS = 6_000;

/** The host refused the request. After any other failure, a write may have been stored. */
export class Rejected extends Error {
  constructor(readonly problem: Problem) {
    super(formatProblem(problem));
  }

  /** The check of a move that was illegal or incomplete. */
  get check(): Check | null {
    return "verdict" in this.problem ? (this.problem as Problem & Check) : null;
  }
}

export class Unreachable extends Error {
  constructor() {
    super(t("unreachable"));
  }
}

export function headers(token?: string): Record<string, string> {
  return { "Accept-Language": language.peek(), ...(token && { Authorization: `Bearer ${token}` }) };
}

export type GetPath = ClientPathsWithMethod<Client<paths>, "get">;
export type Query<P extends GetPath> = paths[P]["get"]["parameters"]["query"];
export type Reply<P extends GetPath> = MethodResponse<Client<paths>, "get", P>;

export function api(token?: string, timeout = TIMEOUT_MS) {
  return createClient<paths>({
    baseUrl: API_ROOT,
    headers: headers(token),
    Request: TextRequest,
    fetch: (request) => send(request, AbortSignal.timeout(timeout)),
  });
}

export async function unwrap<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const reply = await request.catch(() => null);
  if (reply?.response.ok) return reply.data as T;
  const isProblem = reply?.response.headers.get("Content-Type") === "application/problem+json";
  if (reply && isProblem && reply.response.status < 500) throw new Rejected(reply.error as Problem);
  throw new Unreachable();
}
