// The widgets that choose how the game looks.
import { icon } from "./icon.js";

export const CHOOSERS = { icon };
