import { type Colour, coloursOf } from "../../ui/players/colours";
import { useTable } from "../session/context";
import { ColourButton } from "./ColourButton";
import { rememberColours } from "./lastPlayers";

/** Changes a player's colour for the whole table. */
export function PlayerColour({ player }: { player: string }) {
  const { session, writer } = useTable();
  const { players } = session;
  const [names, colours] = [players.map((seat) => session.nameOf(seat)), coloursOf(session.state)];
  const change = (to: Colour[]) => {
    rememberColours(names, to, colours);
    // The first edit decides which player the entry belongs to.
    const edits = [...new Set([player, ...players])].flatMap((seat) => {
      const [was, value] = [colours, to].map((list) => list[players.indexOf(seat)]);
      return value === was ? [] : [{ op: "set" as const, key: `players.${seat}.colour`, value }];
    });
    writer.adjust(edits);
  };
  const index = players.indexOf(player);
  return (
    <ColourButton showsLabel index={index} names={names} colours={colours} onChange={change} />
  );
}
