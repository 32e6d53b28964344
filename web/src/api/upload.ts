import { api } from "./client";

export const UPLOAD_MS = 120_000;

/** Sends the file unchanged. The host validates it. */
export function importRequest(file: Blob, query = "") {
  const request = {
    body: file as never,
    bodySerializer: () => file,
    querySerializer: () => query,
    headers: { "Content-Type": "application/json" },
  };
  return (key: string) => api(key, UPLOAD_MS).POST("/imports", request);
}
