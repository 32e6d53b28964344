import { useState } from "preact/hooks";
import { Marker } from "../../../ui/Marker";
import { term } from "../../../words";
import { TablePanels } from "../box";
import { useMars } from "../model";
import { describeSpace, HexMap } from "./HexMap";

export function BoardTab() {
  const { session, state } = useMars();
  const [selected, setSelected] = useState<string | null>(null);
  const honours = [
    ...Object.entries(state.milestones).map(([id, player]) => ["milestone", id, player] as const),
    ...Object.entries(state.awards).map(([id, player]) => ["award", id, player] as const),
  ];
  return (
    <>
      <HexMap state={state} selected={selected} onPick={setSelected} />
      {selected && <p role="status">{describeSpace(state, selected)}</p>}
      <TablePanels at="board" />
      <ul class="changes">
        {honours.map(([kind, id, player]) => (
          <li key={id}>
            <span>
              {term(kind, id)} <small>{term("part", `${kind}s`)}</small>
            </span>
            <span>
              <Marker player={player} /> {session.nameOf(player)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
