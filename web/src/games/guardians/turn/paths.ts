import type { Space } from "../model";

/** Along the row and then the column, and the other way round, for what the server did not offer. */
export function plainPaths(from: Space, to: Space): Space[][] {
  const paths = ([0, 1] as const).map((firstAxis) => {
    const at = [from.charCodeAt(0), from.charCodeAt(1)] as [number, number];
    const path = [from];
    for (const axis of firstAxis ? ([1, 0] as const) : ([0, 1] as const)) {
      while (at[axis] !== to.charCodeAt(axis)) {
        at[axis] += Math.sign(to.charCodeAt(axis) - at[axis]);
        path.push(String.fromCharCode(...at) as Space);
      }
    }
    return path;
  });
  return paths[0]?.join() === paths[1]?.join() ? paths.slice(1) : paths;
}
