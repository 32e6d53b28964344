export const API_ROOT = `${location.origin}/api/v1`;

/**
 * The one way out of the app, for requests and for the event stream alike. Whatever answers here
 * is the host; no screen knows where that is.
 */
export function send(request: Request, signal: AbortSignal): Promise<Response> {
  return fetch(request, { signal });
}
