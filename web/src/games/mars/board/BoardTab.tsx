import { useState } from "preact/hooks";
import { TablePanels } from "../expansion";
import { useMars } from "../model";
import { describeSpace, HexMap } from "./HexMap";

export function BoardTab() {
  const { state } = useMars();
  const [selected, setSelected] = useState<string | null>(null);
  return (
    <>
      <HexMap state={state} selected={selected} onPick={setSelected} />
      {selected && <p role="status">{describeSpace(state, selected)}</p>}
      <TablePanels at="board" />
    </>
  );
}
