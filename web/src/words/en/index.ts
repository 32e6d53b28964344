import { counters } from "./counters";
import { phone } from "./phone";
import { records } from "./records";
import { start } from "./start";
import { table } from "./table";

export const en = { ...start, ...table, ...records, ...phone, ...counters };
