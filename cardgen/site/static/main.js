// Picks the view from the part of the link after "#".

const [piece, reference, lightButton] = ["piece", "reference", "light"].map((id) =>
  document.getElementById(id),
);

function showLink() {
  const fragment = location.hash.slice(1);
  reference.open = true;
  if (!fragment) return fill(piece, calculatorDrawer(null, false));
  try {
    const mechanics = decodeFragment(fragment);
    fill(piece, mechanics.kind === "obstacle" ? waysView(mechanics) : gearView(mechanics));
    reference.open = false;
  } catch (problem) {
    if (!(problem instanceof Unreadable)) throw problem;
    const why = problem.message;
    fill(piece, el("div.notice", { role: "alert" }, el("h2", t(`${why}_title`)), el("p", t(why))));
  }
}

function setLight(light) {
  document.documentElement.classList.toggle("light", light);
  lightButton.setAttribute("aria-pressed", light);
  memory.set("light", light);
}

const isLight = () => memory.get("light") === true;

lightButton.addEventListener("click", () => setLight(!isLight()));
document.getElementById("forget").addEventListener("click", () => {
  const light = isLight();
  memory.forget();
  progress.set({ play: null });
  setLight(light);
  showLink();
});
// Unlike "hashchange", this also comes when the code that is showing is scanned again.
addEventListener("popstate", () => {
  showLink();
  scrollTo(0, 0);
});

lightButton.hidden = document.querySelector("footer").hidden = false;
setLight(isLight());
showLink();
// Browsers offer this over HTTPS only. Without it the page still works while there is a signal.
navigator.serviceWorker?.register("offline.js").catch(() => {});
