import { Stepper } from "../ui/fields";
import { Marker } from "../ui/Marker";
import { t } from "../words";

interface Props {
  names: string[];
  least: number;
  most: number;
  onChange: (names: string[]) => void;
}

export function resized(names: string[], count: number): string[] {
  return Array.from({ length: count }, (_, at) => names[at] ?? "");
}

/** Nobody has to type a name. */
export function withDefaults(names: string[]): string[] {
  return names.map((name, at) => name.trim() || t("player_n", { n: at + 1 }));
}

export function NameFields({ names, least, most, onChange }: Props) {
  return (
    <>
      {least < most && (
        <Stepper
          label={t("players")}
          value={names.length}
          least={least}
          most={most}
          onChange={(count) => onChange(resized(names, count))}
        />
      )}
      {names.map((name, at) => (
        <div class="inline" key={at}>
          <Marker player={`p${at + 1}`} />
          <input
            name={`players.${at}`}
            aria-label={t("player_n", { n: at + 1 })}
            placeholder={t("player_n", { n: at + 1 })}
            maxLength={40}
            autocomplete="off"
            value={name}
            onInput={(event) => onChange(names.with(at, event.currentTarget.value))}
          />
        </div>
      ))}
      {names.length > 1 && <small>{t("seat_order")}</small>}
    </>
  );
}
