// The widgets for icons and for the game's settings.
import { icon } from "./icon.js";
import { labels } from "./labels.js";
import { ownFields } from "./own-fields.js";
import { captioned, colour, offset, phonesLink, unticked, withUsual } from "./small-widgets.js";
import { themes } from "./themes.js";

export const CHOOSERS = {
  captioned,
  colour,
  icon,
  labels,
  offset,
  themes,
  unticked,
  "own-fields": ownFields,
  "phones-link": phonesLink,
  "with-usual": withUsual,
};
