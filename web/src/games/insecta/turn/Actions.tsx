import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { Button, Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { Camps } from "../board/Camps";
import { describeReward } from "../board/Reward";
import { GameIcon } from "../icons";
import {
  type Action,
  type InsectaMove,
  isIllegal,
  type Player,
  printed,
  useInsecta,
} from "../model";
import { t } from "../words";
import { ClaimSheet } from "./ClaimSheet";
import { RareMoves } from "./RareMoves";

interface Props {
  player: string;
  me: Player;
  offers: Offer[];
  /** Shown between the actions and the button that ends the turn. */
  children: ComponentChildren;
}

/** The player's remaining actions. Other moves are in a sheet, since players may overrule. */
export function Actions({ player, me, offers, children }: Props) {
  const { state, enter } = useInsecta();
  const [sheet, setSheet] = useState<"travel" | "medal" | "more" | null>(null);
  const close = () => setSheet(null);
  const send = (move: InsectaMove) => {
    close();
    enter(move);
  };

  const buttonsFor: Record<Action, [label: string, go: () => void][]> = {
    travel: [[term("action", "travel"), () => setSheet("travel")]],
    red_seal: (["display", "deck"] as const).map((source) => [
      t(`letter_from_${source}`),
      () => send({ type: "take_letter", player, seal: "red", source }),
    ]),
    blue_seal: [
      [term("action", "blue_seal"), () => send({ type: "take_letter", player, seal: "blue" })],
    ],
    collect: [[term("action", "collect"), () => send({ type: "collect", player })]],
    magnifier_2: [
      [term("action", "magnifier_2"), () => send({ type: "collect", player, magnifier: 2 })],
    ],
    magnifier_3: [
      [term("action", "magnifier_3"), () => send({ type: "collect", player, magnifier: 3 })],
    ],
    medal: [[term("action", "medal"), () => setSheet("medal")]],
  };
  const buttons = (actions: Action[]) =>
    actions.length > 0 && (
      <div class="pairs insecta-actions">
        {actions.flatMap((action) =>
          buttonsFor[action].map(([label, onClick]) => (
            <Button key={label} onClick={onClick}>
              <GameIcon of={action} />
              {label}
              {me.actions[action] > 1 && <b class="insecta-count">{me.actions[action]}</b>}
            </Button>
          )),
        )}
      </div>
    );
  const powers = (ready: boolean) =>
    printed.slots
      .filter((power) => (me.powers[power] === "ready") === ready)
      .map((power) => (
        <Row
          key={power}
          dim={!ready}
          lead={<GameIcon of="power" />}
          note={describeReward(state.box.researchers[me.researcher ?? ""]?.powers[power])}
          end={!ready && <small>{t(me.powers[power] ?? "covered")}</small>}
          onClick={() => send({ type: "use_power", player, power })}
        >
          {term("power", power)}
        </Row>
      ));

  const isInTurn = state.phase === "play" && !me.done && me.space;
  const areMedalsFree = state.house_rules.includes("no_medal_action");
  const isLeft = (action: Action) =>
    me.actions[action] > 0 || Boolean(action === "medal" && areMedalsFree && isInTurn);
  const hasNothingLeft = !Object.values({ ...me.actions, ...me.held }).some(Boolean);
  return (
    <>
      {buttons(printed.actions.filter(isLeft))}
      {isInTurn && powers(true)}
      {children}
      <div class="columns">
        <Button onClick={() => setSheet("more")}>{t("something_else")}</Button>
        {isInTurn && (
          <Button primary={hasNothingLeft} onClick={() => enter({ type: "end_turn", player })}>
            {t("end_turn")}
          </Button>
        )}
      </div>
      {sheet === "travel" && (
        <Sheet title={term("action", "travel")} onClose={close}>
          <Camps
            isDim={(camp) => isIllegal(offers, { type: "travel", camp })}
            onPick={(camp) => send({ type: "travel", player, camp })}
          />
        </Sheet>
      )}
      {sheet === "medal" && <ClaimSheet player={player} me={me} onClose={close} />}
      {sheet === "more" && (
        <Sheet title={t("something_else")} onClose={close}>
          {buttons(printed.actions)}
          {powers(true)}
          {powers(false)}
          <RareMoves player={player} me={me} send={send} />
          {!isInTurn && state.phase === "play" && !me.done && (
            <Row onClick={() => send({ type: "end_turn", player })}>{t("end_turn")}</Row>
          )}
        </Sheet>
      )}
    </>
  );
}
