// Picks the view from the part of the link after "#".

// Ends the address once its code has been taken in. A reload is then no new scan, and a new scan of
// the same code is a new address: WebKit would not otherwise say that it came.
const SEEN = "~";
const VIEWS = { obstacle: waysView, weapon: gearView, item: gearView, sheet: sheetView };
const [piece, reference, lightButton] = ["piece", "reference", "light"].map((id) =>
  document.getElementById(id),
);

const isNewScan = () => !location.hash.endsWith(SEEN);
const fragmentShown = () => location.hash.slice(1).replace(/~$/, "");

function showLink() {
  const [fragment, isNew] = [fragmentShown(), isNewScan()];
  progress.parts = (!isNew && history.state) || {};
  if (isNew) takeIn(fragment);
  reference.open = !redraw();
  scrollTo(0, 0);
}

function takeIn(fragment) {
  // A link that ends in "#" is on a sheet that carries no numbers. It may be anyone's.
  if (!fragment && location.href.endsWith("#")) player.become(null);
  const mechanics = unlessUnreadable(
    () => decodeFragment(fragment),
    () => null,
  );
  if (mechanics?.kind === "sheet") player.become(mechanics);
  progress.save(`#${fragment}${SEEN}`);
}

// Whether it shows a piece.
function redraw() {
  const fragment = fragmentShown();
  function draw() {
    const mechanics = fragment && decodeFragment(fragment);
    fill(piece, mechanics ? VIEWS[mechanics.kind](mechanics) : calculatorDrawer(null, false));
    return Boolean(mechanics);
  }
  return unlessUnreadable(draw, (why) => {
    fill(piece, el("div.notice", { role: "alert" }, el("h2", t(`${why}_title`)), el("p", t(why))));
    return false;
  });
}

function unlessUnreadable(attempt, otherwise) {
  try {
    return attempt();
  } catch (problem) {
    if (!(problem instanceof Unreadable)) throw problem;
    return otherwise(problem.message);
  }
}

// A scan into an open tab loads nothing, so it asks the host whether the rules were republished.
async function reloadIfRepublished() {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const [, edition] = /"edition": "(\w+)"/.exec(await response.text()) ?? [];
  if (edition && edition !== RULES.edition) location.reload();
}

function setLight(light) {
  document.documentElement.classList.toggle("light", light);
  lightButton.setAttribute("aria-pressed", light);
  memory.set("light", light);
}

const isLight = () => memory.get("light") === true;

lightButton.addEventListener("click", () => setLight(!isLight()));
document.getElementById("forget").addEventListener("click", () => {
  player.become(null);
  progress.parts = {};
  progress.save();
  redraw();
});
for (const event of ["popstate", "hashchange"]) {
  addEventListener(event, () => {
    if (isNewScan()) reloadIfRepublished().catch(() => {});
    showLink();
  });
}

lightButton.hidden = document.querySelector("footer").hidden = false;
setLight(isLight());
showLink();
// Browsers offer this over HTTPS only. Without it the page still works while there is a signal.
navigator.serviceWorker?.register("offline.js").catch(() => {});
