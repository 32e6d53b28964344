import type { Space } from "../model";

/** Paths for a move that was not offered: row then column, and column then row. */
export function directPaths(from: Space, to: Space): Space[][] {
  const paths = ([0, 1] as const).map((firstAxis) => {
    const position = [from.charCodeAt(0), from.charCodeAt(1)] as [number, number];
    const path = [from];
    for (const axis of firstAxis ? ([1, 0] as const) : ([0, 1] as const)) {
      while (position[axis] !== to.charCodeAt(axis)) {
        position[axis] += Math.sign(to.charCodeAt(axis) - position[axis]);
        path.push(String.fromCharCode(...position) as Space);
      }
    }
    return path;
  });
  return paths[0]?.join() === paths[1]?.join() ? paths.slice(1) : paths;
}
