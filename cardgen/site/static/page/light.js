// The page is dark unless the player switches it to light.
import { memory } from "../storage/memory.js";
import { find } from "./dom.js";

export function offerLightScreen() {
  const lightButton = find("#light");

  /** @param {boolean} isLight */
  function setLight(isLight) {
    document.documentElement.classList.toggle("light", isLight);
    lightButton.setAttribute("aria-pressed", String(isLight));
    lightButton.onclick = () => {
      memory.set("light", !isLight);
      setLight(!isLight);
    };
  }
  lightButton.hidden = false;
  setLight(memory.get("light") === true);
}
