import { computed } from "@preact/signals";
import type { GameId } from "../../api/types";
import { isGame } from "../../games/manifests";
import { route } from "../../route";
import { savedTables } from "../../storage";
import "./palette.css";

/** Read from the route, so that it is known before the game has loaded. */
export const currentGame = computed((): GameId | undefined => {
  const [, , id = ""] = route.value.split("/");
  return isGame(id) ? id : savedTables.value[id]?.game;
});

/** Applies the current game's colours to the page and to the browser's toolbar. */
export function applyPalettes(): void {
  const root = document.documentElement;
  const apply = () => {
    const game = currentGame.peek();
    if (game) root.dataset.game = game;
    else delete root.dataset.game;
    const band = getComputedStyle(root).getPropertyValue("--band");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", band);
  };
  currentGame.subscribe(apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
}
