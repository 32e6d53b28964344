import { translator } from "../../../words";
import { en } from "./en";
import { ja } from "./ja";

export const g = translator({ en, ja });
