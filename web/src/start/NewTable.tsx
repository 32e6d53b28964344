import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { GameId, Options, Schemas } from "../api/types";
import type { GameUi } from "../games/game";
import { loadGame } from "../games/registry";
import { go } from "../route";
import { remembered, saveTable } from "../storage";
import { complain } from "../ui/Notice";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { t } from "../words";
import { NameFields, resized, withDefaults } from "./NameFields";
import { listGames } from "./Start";

const lastNames = remembered<string[]>("names", ["", ""]);

export function NewTable({ game }: { game: GameId }) {
  const loaded = useLoaded(() => Promise.all([loadGame(game), listGames()]), [game]);
  const listed = loaded.value?.[1].find((each) => each.id === game);
  if (!loaded.value || !listed) return <Waiting {...loaded} />;
  return <Form ui={loaded.value[0]} game={listed} />;
}

function Form({ ui, game }: { ui: GameUi; game: Schemas["ListedGame"] }) {
  const { min_players: least, max_players: most } = game;
  const [names, setNames] = useState(() =>
    resized(lastNames.value, Math.min(Math.max(lastNames.value.length, least), most)),
  );
  const [options, setOptions] = useState<Options | null>(null);
  const [starting, setStarting] = useState(false);

  const start = async () => {
    setStarting(true);
    try {
      const body = { game: game.id, players: withDefaults(names), options };
      const { id, token } = await answer(api().POST("/tables", { body }));
      lastNames.value = names;
      saveTable(id, { token });
      go(`/table/${id}`, { replace: true });
    } catch (error) {
      setStarting(false);
      complain(error);
    }
  };

  return (
    <Page title={game.name}>
      <NameFields names={names} least={least} most={most} onChange={setNames} />
      <ui.Setup players={names.length} onChange={setOptions} />
      <button type="button" class="primary" disabled={!options || starting} onClick={start}>
        {t("start")}
      </button>
    </Page>
  );
}
