import type { ComponentChildren } from "preact";
import { Button } from "../../../../ui/controls";
import { Marker } from "../../../../ui/players/Marker";
import { term } from "../../../../words";
import { capitalised } from "../../../../words/fill";
import { MarsIcon } from "../../icons";
import { useMars } from "../../model";
import { t } from "../words";
import { type Colony, type ColonyTile, describeIncome, tilesIn } from "./model";
import "./colonies.css";

interface Props {
  tile: ColonyTile;
  colony: Colony;
  note?: ComponentChildren;
}

/** A colony tile: its income track, with the colonies on the first spaces. */
export function Track({ tile, colony: { track, owners, fleet }, note }: Props) {
  const { session } = useMars();
  const income = tile.track[track ?? -1];
  return (
    <span class="colony" data-colony={tile.id}>
      <span class="inline colony-head">
        <b>{term("colony", tile.id)}</b>{" "}
        {fleet && (
          <small class="inline">
            <Marker player={fleet} /> {t("fleet_of", { name: session.nameOf(fleet) })}
          </small>
        )}{" "}
        {income ? (
          <span class="colony-income">
            <MarsIcon of={income.resource} /> {capitalised(describeIncome(income))}
          </span>
        ) : (
          <small>{t("inactive", { resource: term("resource", tile.waits_for ?? "any") })}</small>
        )}
      </span>
      {income && (
        <span class="columns colony-track" aria-hidden="true">
          {tile.track.map((step, index) => (
            <span key={index} class={index === track ? "marked-space" : undefined}>
              {owners[index] && <Marker player={owners[index]} />}
              {step.is_production ? <MarsIcon of={step.resource} /> : step.amount}
            </span>
          ))}
        </span>
      )}
      <span class="visually-hidden">
        {owners.map((owner) => ` ${t("colony_of", { name: session.nameOf(owner) })}`)}
      </span>
      {note && <small>{note}</small>}
    </span>
  );
}

export function Tracks() {
  return (
    <section class="stack" aria-label={t("tiles")}>
      {tilesIn(useMars().state).map(([tile, colony]) => (
        <Track key={tile.id} tile={tile} colony={colony} />
      ))}
    </section>
  );
}

export function TrackButton(props: Props & { dim: boolean; onClick: () => void }) {
  return (
    <Button class="row" dim={props.dim} onClick={props.onClick}>
      <Track {...props} />
    </Button>
  );
}
