import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Options, Schemas } from "../api/types";
import { go } from "../route";
import { Toggle } from "../ui/fields";
import { complain } from "../ui/Notice";
import { Page } from "../ui/Page";
import { nested, type Setting, SettingFields, type Values } from "../ui/Setting";
import { t } from "../words";
import { BoxFields, boxes } from "./boxes";
import { type GameProps, useNames } from "./GamePage";
import { KeyQuestion, startTable } from "./HostKey";

export function NewTable({ ui, game }: GameProps) {
  const { names, fields } = useNames(game);
  const [options, setOptions] = useState<Options | null>(null);
  const [midway, setMidway] = useState(false);
  const [values, setValues] = useState<Values>(ui.midway);
  const [useBox, setUseBox] = useState(true);
  const [starting, setStarting] = useState(false);

  const players = names.map((name, at): [string, string] => [`p${at + 1}`, name]);
  const turn: Setting = {
    key: "active_player",
    label: t("whose_turn"),
    kind: "choice",
    options: players,
  };
  const asked = (settings: Setting[]) => settings.filter((setting) => setting.midway);
  const groups: [string, Setting[]][] = [
    [t("the_table"), [...asked(ui.tableSettings(players, null)), turn]],
    ...players.map(([id, name]): [string, Setting[]] => [name, asked(ui.playerSettings(id, null))]),
  ];

  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    const shown = groups.flatMap(([, settings]) => settings.map(({ key }) => [key, values[key]]));
    const position = nested({ ...ui.midway, ...Object.fromEntries(shown), backfilling: true });
    const box = ui.hasBox && useBox ? { box: boxes.value[game.id] } : {};
    const body = {
      game: game.id,
      players: names,
      options: { ...options, ...box },
      position: midway ? position : null,
    } as Schemas["TableRequest"];
    try {
      const id = await startTable((key) => api(key).POST("/tables", { body }));
      if (id) return go(`/table/${id}`, { replace: true });
    } catch (error) {
      complain(error);
    }
    setStarting(false);
  };

  return (
    <Page title={game.name}>
      <form class="stack" onSubmit={start}>
        {fields}
        <ui.Setup players={names.length} names={names} onChange={setOptions} />
        {ui.hasBox && <BoxFields game={game.id} used={useBox} onUse={setUseBox} />}
        <Toggle label={t("midway")} on={midway} onChange={setMidway} />
        {midway && <small>{t("midway_note")}</small>}
        {midway &&
          groups.map(([legend, settings], at) => (
            <SettingFields
              key={at}
              legend={legend}
              settings={settings}
              values={values}
              onChange={setValues}
            />
          ))}
        <button type="submit" class="primary" disabled={!options || starting}>
          {t("start")}
        </button>
      </form>
      <button type="button" onClick={() => go(`/score/${game.id}`)}>
        {t("score_only")}
      </button>
      <KeyQuestion />
    </Page>
  );
}
