import { remembered } from "../../storage";

/** Who played last. A new table starts from these. */
export const lastNames = remembered<string[]>("names", ["", ""]);
