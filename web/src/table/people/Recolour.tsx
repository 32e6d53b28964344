import { type Colour, coloursOf } from "../../ui/players/colours";
import { useTable } from "../session/context";
import { ColourButton } from "./ColourButton";
import { rememberColours } from "./lastNames";

/** Changes a player's colour for the whole table. */
export function Recolour({ player }: { player: string }) {
  const { session, drafts } = useTable();
  const { players } = session;
  const [names, colours] = [players.map((each) => session.nameOf(each)), coloursOf(session.state)];
  const change = (to: Colour[]) => {
    rememberColours(names, to, colours);
    // The first edit decides which player the entry belongs to.
    const edits = [...new Set([player, ...players])].flatMap((seat) => {
      const [was, value] = [colours, to].map((each) => each[players.indexOf(seat)]);
      return value === was ? [] : [{ op: "set" as const, key: `players.${seat}.colour`, value }];
    });
    drafts.adjust(edits);
  };
  const at = players.indexOf(player);
  return <ColourButton worded at={at} names={names} colours={colours} onChange={change} />;
}
