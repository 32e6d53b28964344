import { answer, api } from "../api/client";
import { orKept } from "../api/kept";

export function listGames() {
  return orKept("games", answer(api().GET("/games"))).then((reply) => reply.games);
}
