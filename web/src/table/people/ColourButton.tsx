import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { COLOURS, type Colour } from "../../ui/players/colours";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import "./palette.css";

interface Props {
  /** The choosing player's index in the lists below. */
  index: number;
  names: string[];
  colours: Colour[];
  /** Gets every player's colour, since taking another player's colour swaps the two. */
  onChange: (colours: Colour[]) => void;
  /** Shows a text label, for places with no name beside the button. */
  showsLabel?: boolean;
}

/** A player's marker, which opens the colour picker. */
export function ColourButton({ index, names, colours, onChange, showsLabel }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [name, current] = [names[index], colours[index] as Colour];
  const label = t("colour_of", { name, colour: term("seat_colour", current) });
  const pick = (picked: Colour) => {
    setOpen(false);
    if (picked !== current)
      onChange(colours.map((colour) => (colour === picked ? current : colour)).with(index, picked));
  };
  const swatch = (colour: Colour) => {
    const owner = colour === current ? undefined : names[colours.indexOf(colour)];
    return (
      <Button key={colour} aria-pressed={colour === current} onClick={() => pick(colour)}>
        <Marker player={`p${index + 1}`} colour={colour} />
        <span class="row-text">
          {term("seat_colour", colour)} {owner && <small>{t("swap_with", { name: owner })}</small>}
        </span>
      </Button>
    );
  };
  return (
    <>
      <Button
        class={showsLabel ? "colour-button" : "colour-button icon-button"}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Marker player={`p${index + 1}`} colour={current} />
        {showsLabel && label}
      </Button>
      {isOpen && (
        <Sheet title={t("colours_for", { name })} onClose={() => setOpen(false)}>
          <div class="pairs palette">{COLOURS.map(swatch)}</div>
        </Sheet>
      )}
    </>
  );
}
