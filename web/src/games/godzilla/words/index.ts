import { translator } from "../../../words";
import { en } from "./en";
import { ja } from "./ja";

export const m = translator({ en, ja });
