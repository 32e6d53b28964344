import type { ComponentChildren } from "preact";
import { FittedText } from "../../../ui/FittedText";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { capitalised, signed } from "../../../words/fill";
import { showsText } from "../cards/CardFace";
import type { PlayerProps } from "../expansion";
import { Token } from "../icons/Token";
import { stepsLeft, tracksIn } from "../inPlay";
import { cardName, corporationsOf, type Player, printed, useMars } from "../model";
import { t } from "../words";
import { activeCards, resourcesOnCards } from "./activeCards";
import { PlayedCards } from "./Tableau";
import "./overview.css";

/** What every player has, as a look across the table would show it. It enters nothing. */
export function Overview() {
  const { session, state } = useMars();
  const seats = session.players.map((player) => ({ player, me: state.players[player] as Player }));
  return (
    <>
      <Grid seats={seats} />
      {seats.map((seat) => (
        <Cards key={seat.player} {...seat} />
      ))}
      <Parameters />
    </>
  );
}

function Grid({ seats }: { seats: PlayerProps[] }) {
  const row = (name: string, cell: (me: Player) => ComponentChildren, icon?: ComponentChildren) => (
    <tr key={name}>
      <th scope="row" title={name}>
        {icon}
        <span class={icon && !showsText.value ? "visually-hidden" : undefined}>{name}</span>
      </th>
      {seats.map(({ player, me }) => (
        <td key={player}>{cell(me)}</td>
      ))}
    </tr>
  );
  const rowIfAny = (name: string, count: (me: Player) => number, icon: ComponentChildren) =>
    seats.some(({ me }) => count(me)) && row(name, (me) => count(me) || "–", icon);
  const resourceName = (id: string) => capitalised(term("resource", id));
  return (
    <table class="panel overview">
      <thead>
        <tr>
          <td />
          {seats.map(({ player, me }) => (
            <th key={player} scope="col">
              <Marker player={player} />
              <FittedText text={me.name} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(t("rating_icon"), (me) => me.terraform_rating)}
        {printed.resources.map((id) =>
          row(
            resourceName(id),
            (me) => (
              <>
                {me.stock[id]} <span class="visually-hidden">{t("production")}</span>
                <span class="production">{signed(me.production[id])}</span>
              </>
            ),
            <Token shape="resource" of={id} />,
          ),
        )}
        {row(t("label_hand"), (me) => me.hand, <Token shape="card" of="cards" />)}
        {row(t("unused_actions"), (me) => activeCards(me).filter((card) => card.isUnused).length)}
      </tbody>
      <RowGroup title={t("tags")} columns={seats.length + 1}>
        {printed.tags.map((tag) =>
          rowIfAny(
            t("tags_of", { tag: term("tag", tag) }),
            (me) => me.tags[tag],
            <Token shape="tag" of={tag} />,
          ),
        )}
      </RowGroup>
      <RowGroup title={t("card_resources")} columns={seats.length + 1}>
        {printed.card_resources.map((id) =>
          rowIfAny(
            resourceName(id),
            (me) => resourcesOnCards(me, id),
            <Token shape="resource" of={id} />,
          ),
        )}
      </RowGroup>
    </table>
  );
}

/** The title is needed because a tag and a resource may have the same picture. */
function RowGroup(props: { title: string; columns: number; children: ComponentChildren[] }) {
  if (!props.children.some(Boolean)) return null;
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={props.columns}>
          {props.title}
        </th>
      </tr>
      {props.children}
    </tbody>
  );
}

function Cards({ player, me }: PlayerProps) {
  const { state } = useMars();
  const corporations = corporationsOf(me).map((id) => cardName(id, state));
  return (
    <section class="overview-cards">
      <h2>
        <Marker player={player} /> {me.name} <small>{corporations.join(" + ")}</small>
      </h2>
      <ul class="tags">
        {activeCards(me).map(({ id, holds, resources, isUnused, isUsed }) => (
          <li key={id} class={isUsed ? "used" : isUnused ? "unused" : undefined}>
            {cardName(id, state)}
            {holds && (
              <>
                <b>{resources}</b>
                <Token shape="resource" of={holds} />
                <span class="visually-hidden">{term("resource", holds)}</span>
              </>
            )}
            {isUsed && <small>{t("used")}</small>}
          </li>
        ))}
      </ul>
      <PlayedCards me={me} />
    </section>
  );
}

/** The gauges' small figures, spelled out. */
function Parameters() {
  const { state } = useMars();
  return (
    <ul class="changes">
      {tracksIn(state).map((track) => {
        const last = track.lastSteps;
        return (
          <li key={track.id}>
            <span class="row-text">
              {term("parameter", track.id)}
              {last !== undefined && (
                <small>{`${t("last_generation_steps")} ${signed(last)}`}</small>
              )}
            </span>
            <b>{t("steps_left", { left: stepsLeft(track) })}</b>
          </li>
        );
      })}
    </ul>
  );
}
