import { useState } from "preact/hooks";
import { COLOURS, type Colour } from "../../ui/players/colours";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import "./palette.css";

interface Props {
  /** The choosing player's index in the lists below. */
  at: number;
  names: string[];
  colours: Colour[];
  /** Gets every player's colour, since taking another player's colour swaps the two. */
  onChange: (colours: Colour[]) => void;
  /** Shows a text label, for places with no name beside the button. */
  worded?: boolean;
}

/** A player's marker, which opens the colour picker. */
export function ColourButton({ at, names, colours, onChange, worded }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [name, own] = [names[at], colours[at] as Colour];
  const label = t("colour_of", { name, colour: term("seat_colour", own) });
  const pick = (picked: Colour) => {
    setOpen(false);
    if (picked !== own) onChange(colours.map((it) => (it === picked ? own : it)).with(at, picked));
  };
  const swatch = (colour: Colour) => {
    const holder = colour === own ? undefined : names[colours.indexOf(colour)];
    return (
      <button type="button" key={colour} aria-pressed={colour === own} onClick={() => pick(colour)}>
        <Marker player={`p${at + 1}`} colour={colour} />
        <span class="row-text">
          {term("seat_colour", colour)}{" "}
          {holder && <small>{t("swap_with", { name: holder })}</small>}
        </span>
      </button>
    );
  };
  return (
    <>
      <button
        type="button"
        class={worded ? "own-colour" : "own-colour icon-button"}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Marker player={`p${at + 1}`} colour={own} />
        {worded && label}
      </button>
      {isOpen && (
        <Sheet title={t("colours_for", { name })} onClose={() => setOpen(false)}>
          <div class="pairs palette">{COLOURS.map(swatch)}</div>
        </Sheet>
      )}
    </>
  );
}
