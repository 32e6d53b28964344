import { translator } from "../../../words";
import { t as results } from "../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });

export const t = translator({ english, files, parent: results });
