import { Glyph } from "../../ui/Icon";

export const PATHS: Record<string, string> = {
  megacredits: "M7 4h10l3 3v10l-3 3H7l-3-3V7zM8.5 15.5v-7l3.5 4 3.5-4v7",
  steel: "M5 4h14v3.5h-5v9h5V20H5v-3.5h5v-9H5z",
  titanium: "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z",
  plants: "M5 20c2-5 5-8 9-10M7 16C3 8 10 4 20 4c0 10-5 15-13 12z",
  energy: "M13 3L5 14h6l-1 7 9-12h-6z",
  heat: "M12 3c0 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5 1 2 2 2 2 2 0-3 0-6 2-9z",
  microbes: "M7 17a4 4 0 010-6l4-4a4 4 0 016 6l-4 4a4 4 0 01-6 0zM10 14h.1M14 10h.1",
  floaters: "M7 18a4 4 0 010-8 5.5 5.5 0 0110.5 1 3.5 3.5 0 01-.5 7z",
  asteroids: "M9 4l7 1 4 6-2 7-7 2-6-4-1-7zM10 10h.1M14 14h.1",
  science: "M9 3h6M10 3v6L5 20h14L14 9V3",
  graphene: "M12 3l8 4.5v9L12 21l-8-4.5v-9z",
  cards: "M7 3h10a1 1 0 011 1v16a1 1 0 01-1 1H7a1 1 0 01-1-1V4a1 1 0 011-1z",
  temperature: "M10 14V5a2 2 0 014 0v9a4 4 0 11-4 0z",
  oxygen: "M10 5a6 6 0 100 12 6 6 0 000-12zM18 16c3-2 4 1 0 5h4",
  oceans: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
  ocean: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
  greenery: "M12 21v-5M12 3l7 13H5z",
  city: "M4 20V10h5v10V4h6v16v-7h5v7z",
  capital: "M4 20V11h5v9V7l3-4 3 4v13-9h5v9z",
  special: "M12 7a5 5 0 100 10 5 5 0 000-10zM12 3v4M12 17v4M3 12h4M17 12h4",
  volcano: "M3 19l6-11h6l6 11zM12 2v3",
};

export function MarsIcon({ of }: { of: string }) {
  return (
    <span class={`symbol ${of}`}>
      <Glyph path={PATHS[of] ?? ""} />
    </span>
  );
}
