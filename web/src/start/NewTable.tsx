import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { askWorker, HAS_SERVER } from "../api/rules";
import { THIS_PHONE } from "../api/transport";
import type { Options, Schemas } from "../api/types";
import { go, route } from "../route";
import { savedTables } from "../storage";
import { type Box, withTyped } from "../table/box/datedBox";
import { boxes, catchUp } from "../table/box/keptBoxes";
import { Offer } from "../table/rematch/Offer";
import { useRematch } from "../table/rematch/offers";
import { Form } from "../ui/Form";
import { Toggle } from "../ui/fields";
import { isAskingForKey, KeyQuestion } from "../ui/HostKey";
import { Page } from "../ui/Page";
import { RulesProgress } from "../ui/RulesProgress";
import { nested, type Setting, SettingFields, type Values } from "../ui/Setting";
import { useSeated } from "../ui/useSeated";
import { forgetTyped, useTyped } from "../ui/useTyped";
import { t } from "../words";
import { BoxFields } from "./BoxFields";
import { InstallHint } from "./backup/lasting";
import { Clearable } from "./Clearable";
import { Depths, depthOf } from "./Depths";
import { type GameProps, useNames } from "./GamePage";
import { playerRange } from "./GameTiles";
import { startRematch } from "./rematch";
import { startTable } from "./startTable";
import "./setUp.css";

export function NewTable({ ui, game }: GameProps) {
  const { names, colours, fields } = useNames(game);
  // The finished table, if this is its rematch.
  const after = route.peek().split("/")[3];
  const offered = useRematch(after);
  const tracking = depthOf({ ui, game });
  const isFull = tracking === "full";
  const Setup = isFull ? ui.Setup : ui.counters?.Setup;
  const [reported, setReported] = useState<Record<string, Options | null>>({});
  const options = Setup ? reported[tracking] : {};
  const setOptions = (to: Options | null) => setReported((old) => ({ ...old, [tracking]: to }));
  const [hasBegun, setMidway] = useTyped("midway", false);
  const midway = hasBegun && isFull;
  const [values, setValues] = useSeated<Values>("position", ui.midway);
  const [useBox, setUseBox] = useTyped("use_box", true);
  const [onPhone, setOnPhone] = useTyped(
    "on_phone",
    after ? savedTables.peek()[after]?.token === THIS_PHONE : !HAS_SERVER,
  );
  const [starting, setStarting] = useState(false);
  useEffect(() => {
    if (ui.hasBox) catchUp(game.id);
  }, []);

  useEffect(() => void (onPhone && askWorker({ start: true })), [onPhone]);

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

  const newestBox = async () => {
    await catchUp(game.id);
    return withTyped((useBox && boxes.peek()[game.id]) || {}, (options as { box?: Box }).box);
  };
  const start = async () => {
    setStarting(true);
    const shown = groups.flatMap(([, settings]) => settings.map(({ key }) => [key, values[key]]));
    const position = nested({ ...ui.midway, ...Object.fromEntries(shown), backfilling: true });
    const body = {
      game: game.id,
      players: names,
      options: { ...options, tracking, colours, ...(ui.hasBox && { box: await newestBox() }) },
      position: midway ? position : null,
    } as Schemas["TableRequest"];
    const id = await (after
      ? startRematch(after, body)
      : startTable((key) => api(key).POST("/tables", { body }), onPhone));
    if (!id) return setStarting(false);
    forgetTyped();
    go(`/table/${id}`, { replace: true });
  };
  const failed = (error: unknown) => {
    setStarting(false);
    throw error;
  };

  if (after && offered && !starting) {
    return (
      <Page title={game.name}>
        <p>{t("rematch_started")}</p>
        <Offer rematch={offered} after={after} replace />
      </Page>
    );
  }
  return (
    <Page title={game.name} subtitle={playerRange(game)}>
      {after && <p>{t(onPhone ? "rematch_note_alone" : "rematch_note")}</p>}
      <Depths ui={ui} game={game} />
      <Clearable offered={midway}>
        <Form onSubmit={() => start().catch(failed)}>
          <h2 class="stage">{t("who_plays")}</h2>
          {fields}
          {Setup && <h2 class="stage">{t("on_the_table")}</h2>}
          {Setup && (
            <div class="game-options">
              <Setup key={tracking} players={names.length} names={names} onChange={setOptions} />
            </div>
          )}
          <hr />
          {isFull && ui.hasBox && <BoxFields ui={ui} game={game} used={useBox} onUse={setUseBox} />}
          {isFull && <Toggle label={t("midway")} on={midway} onChange={setMidway} />}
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
          {HAS_SERVER && !after && (
            <Toggle label={t("keep_on_phone")} on={onPhone} onChange={setOnPhone} />
          )}
          {HAS_SERVER && onPhone && <small>{t("keep_on_phone_note")}</small>}
          {onPhone && <InstallHint />}
          {onPhone && <RulesProgress />}
          <button
            type="submit"
            class="primary"
            aria-busy={starting && !isAskingForKey.value}
            disabled={!options || starting}
          >
            {t("start")}
          </button>
        </Form>
      </Clearable>
      <KeyQuestion hint={after && t("rematch_key_hint")} />
    </Page>
  );
}
