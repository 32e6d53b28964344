import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { askWorker, HAS_SERVER } from "../../api/rulesWorker";
import { THIS_PHONE } from "../../api/transport";
import type { Options, Schemas } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { navigate, route } from "../../route";
import { savedTables } from "../../storage";
import { type Box, withTypedValues } from "../../table/box/boxEdits";
import { boxes, mergeRecentBoxes } from "../../table/box/savedBoxes";
import { RematchRow } from "../../table/rematch/RematchOffer";
import { useRematch } from "../../table/rematch/rematches";
import { SubmitButton, Toggle } from "../../ui/controls";
import { Form } from "../../ui/forms/Form";
import {
  choiceSetting,
  type Setting,
  SettingFields,
  seatOptions,
  unflatten,
  type Values,
} from "../../ui/forms/Setting";
import { clearForms, useFormState } from "../../ui/forms/useFormState";
import { usePlayerFormState } from "../../ui/forms/usePlayerFormState";
import { HostKeyPrompt, isAskingForKey } from "../../ui/HostKey";
import { Page } from "../../ui/Page";
import { RulesProgress } from "../../ui/RulesProgress";
import { t } from "../../words";
import { InstallHint } from "../backup/persistentStorage";
import { playerRange } from "../GameTiles";
import { startTable } from "../startTable";
import { BoxFields } from "./BoxFields";
import { ClearableForm } from "./ClearableForm";
import { DepthPicker, depthOf } from "./DepthPicker";
import { type GameProps, useNames } from "./GameLoader";
import { startRematch } from "./rematch";
import "./setup.css";

export function NewTable({ ui, game }: GameProps) {
  const { names, colours, fields } = useNames(game);
  // For a rematch, the route ends with the finished table's id.
  const previousId = route.peek().split("/")[3];
  const rematch = useRematch(previousId);
  const tracking = depthOf({ ui, game });
  const isFull = tracking === "full";
  const Setup = isFull ? ui.Setup : ui.counters?.Setup;
  const [optionsByDepth, setOptionsByDepth] = useState<Record<string, Options | string>>({});
  const reported = Setup ? optionsByDepth[tracking] : {};
  const [options, missing] = typeof reported === "string" ? [null, reported] : [reported, ""];
  const setOptions = (next: Options | string) =>
    setOptionsByDepth((old) => ({ ...old, [tracking]: next }));
  const [wantsMidway, setMidway] = useFormState("midway", false);
  const midway = wantsMidway && isFull;
  const [values, setValues] = usePlayerFormState<Values>("position", ui.midway);
  const [hidesTotals, setHidesTotals] = useFormState("hides_totals", false);
  const [useBox, setUseBox] = useFormState("use_box", true);
  const [onPhone, setOnPhone] = useFormState(
    "on_phone",
    previousId ? savedTables.peek()[previousId]?.token === THIS_PHONE : !HAS_SERVER,
  );
  const [starting, setStarting] = useState(false);
  useEffect(() => {
    if (ui.hasBox) mergeRecentBoxes(game.id);
  }, []);

  useEffect(() => void (onPhone && askWorker({ start: true })), [onPhone]);

  const players = seatOptions(names);
  const turn = choiceSetting("active_player", t("whose_turn"), players);
  const midwaySettings = (settings: Setting[]) => settings.filter((setting) => setting.midway);
  const groups: [string, Setting[]][] = [
    [t("the_table"), [...midwaySettings(ui.tableSettings(players, null)), turn]],
    ...players.map(([id, name]): [string, Setting[]] => [
      name,
      midwaySettings(ui.playerSettings(id, null)),
    ]),
  ];

  const newestBox = async () => {
    await mergeRecentBoxes(game.id);
    return withTypedValues((useBox && boxes.peek()[game.id]) || {}, (options as { box?: Box }).box);
  };
  const start = async () => {
    setStarting(true);
    const shown = groups.flatMap(([, settings]) => settings.map(({ key }) => [key, values[key]]));
    const position = unflatten({ ...ui.midway, ...Object.fromEntries(shown), backfilling: true });
    const body = {
      game: game.id,
      players: names,
      options: {
        ...options,
        tracking,
        colours,
        hides_totals: hidesTotals,
        ...(ui.hasBox && { box: await newestBox() }),
      },
      position: midway ? position : null,
    } as Schemas["TableRequest"];
    const id = await (previousId
      ? startRematch(previousId, body)
      : startTable((key) => api(key).POST("/tables", { body }), onPhone));
    if (!id) return setStarting(false);
    clearForms();
    navigate(`/table/${id}`, { replace: true });
  };
  const resetAndRethrow = (error: unknown) => {
    setStarting(false);
    throw error;
  };

  if (previousId && rematch && !starting) {
    return (
      <Page title={game.name}>
        <p>{t("rematch_started")}</p>
        <RematchRow rematch={rematch} oldKey={previousId} replace />
      </Page>
    );
  }
  return (
    <Page title={game.name} subtitle={playerRange(game)}>
      {previousId && <p>{t(onPhone ? "rematch_note_alone" : "rematch_note")}</p>}
      <DepthPicker ui={ui} game={game} />
      <ClearableForm showsButton={midway}>
        <Form onSubmit={() => start().catch(resetAndRethrow)}>
          <h2 class="setup-step">{t("who_plays")}</h2>
          {fields}
          {Setup && <h2 class="setup-step">{t("on_the_table")}</h2>}
          {Setup && (
            <div class="pairs game-options">
              <Setup key={tracking} players={names.length} names={names} onChange={setOptions} />
            </div>
          )}
          <hr />
          {isFull && ui.hasBox && <BoxFields ui={ui} game={game} used={useBox} onUse={setUseBox} />}
          {hasPoints(game.id) && (
            <Toggle label={t("hides_totals")} on={hidesTotals} onChange={setHidesTotals} />
          )}
          {isFull && <Toggle label={t("midway")} on={midway} onChange={setMidway} />}
          {midway && <small>{t("midway_note")}</small>}
          {midway &&
            groups.map(([legend, settings], index) => (
              <SettingFields
                key={index}
                legend={legend}
                settings={settings}
                values={values}
                onChange={setValues}
              />
            ))}
          {HAS_SERVER && !previousId && (
            <Toggle label={t("keep_on_phone")} on={onPhone} onChange={setOnPhone} />
          )}
          {HAS_SERVER && onPhone && <small>{t("keep_on_phone_note")}</small>}
          {onPhone && <InstallHint />}
          {onPhone && <RulesProgress />}
          {missing && (
            <p class="caution" aria-live="polite">
              {missing}
            </p>
          )}
          <SubmitButton
            aria-busy={starting && !isAskingForKey.value}
            disabled={!options || starting}
          >
            {t("start")}
          </SubmitButton>
        </Form>
      </ClearableForm>
      <HostKeyPrompt hint={previousId && t("rematch_key_hint")} />
    </Page>
  );
}
