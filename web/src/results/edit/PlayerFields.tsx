import { useRef } from "preact/hooks";
import type { GameId } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { Button, TextInput, Toggle } from "../../ui/controls";
import type { SelectOptions } from "../../ui/forms/Setting";
import { IconButton } from "../../ui/Icon";
import type { IndexedPlayer } from "../model/corrections";
import { makeBlankPlayer, withScore } from "../model/playDraft";
import { t } from "../words";
import { SideField } from "./SideField";

const MAX_SCORE = 9999;
const MAX_SUGGESTIONS = 100;

interface Props {
  game: GameId;
  sides: SelectOptions;
  /** The names to suggest, latest first. */
  names: string[];
  players: IndexedPlayer[];
  onChange: (players: IndexedPlayer[]) => void;
}

export function PlayerFields({ game, sides, names, players, onChange }: Props) {
  // A new player is seated last, and must not take the index of one who was just removed.
  const nextIndex = useRef(0);
  nextIndex.current = Math.max(nextIndex.current, ...players.map(({ index }) => index + 1));
  return (
    <>
      {players.map((player, seat) => {
        const title = t("player_n", { n: seat + 1 });
        const change = (fields: Partial<IndexedPlayer>) =>
          onChange(players.with(seat, { ...player, ...fields }));
        return (
          <fieldset key={player.index} class="stack panel result-player">
            <legend class="visually-hidden">{title}</legend>
            <div class="inline">
              <TextInput
                required
                label={t("name")}
                pattern=".*\S.*"
                list="known-names"
                maxLength={40}
                autocomplete="off"
                value={player.name}
                onText={(name) => change({ name })}
              />
              {players.length > 1 && (
                <IconButton
                  icon="close"
                  label={t("remove_player", { name: player.name || title })}
                  onClick={() => onChange(players.toSpliced(seat, 1))}
                />
              )}
            </div>
            <div class="columns">
              {hasPoints(game) && (
                <TextInput
                  type="number"
                  step="any"
                  min={-MAX_SCORE}
                  max={MAX_SCORE}
                  label={t("score")}
                  defaultValue={`${player.total ?? ""}`}
                  onText={(text) =>
                    onChange(withScore(players, seat, text ? Number(text) : undefined))
                  }
                />
              )}
              <Toggle label={t("won")} on={player.won} onChange={(won) => change({ won })} />
            </div>
            <SideField
              {...{ game, sides }}
              name={player.name || title}
              value={player.side}
              onChange={(side) => change({ side: side ?? undefined })}
            />
          </fieldset>
        );
      })}
      <datalist id="known-names">
        {names.slice(0, MAX_SUGGESTIONS).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button onClick={() => onChange([...players, makeBlankPlayer(nextIndex.current)])}>
        {t("add_player")}
      </Button>
    </>
  );
}
