import { api, unwrap } from "../api/client";
import { orCached } from "../api/replyCache";

export function listGames() {
  return orCached("games", unwrap(api().GET("/games"))).then((reply) => reply.games);
}
