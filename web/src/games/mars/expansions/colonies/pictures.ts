import { AT_MOST, anyones, bare, CARD, type PhrasePictures, resource } from "../../icons/elements";

const COLONY = bare("colony");
const FLEET = bare("fleet");

export const pictures: PhrasePictures = {
  build_colony: () => COLONY,
  on_colony: () => COLONY,
  own_colonies: () => COLONY,
  colonies_in_play: () => anyones(COLONY),
  max_colonies: ({ facts }) => [AT_MOST, String(facts.most), COLONY],
  gain_fleet: () => ["+1", FLEET],
  on_any_card: () => CARD,
  floaters_as_heat: ({ facts }) => [resource("floaters"), `=${facts.worth}`, resource("heat")],
};
