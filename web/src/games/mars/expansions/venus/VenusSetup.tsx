import { useEffect } from "preact/hooks";
import { storedSignal } from "../../../../storage";
import type { ExpansionSetupProps } from "../../expansion";
import { Switch } from "../../forms/Switch";
import { t } from "../words";

export const worldGovernment = storedSignal("mars.world_government", true);

/** A solo game always has the World Government. */
export function VenusSetup({ players, onChange }: ExpansionSetupProps) {
  const wanted = players === 1 || worldGovernment.value;
  useEffect(() => onChange({ world_government: wanted }), [wanted]);
  return players > 1 ? <Switch label={t("world_government")} on={worldGovernment} /> : null;
}
