"""A player's phone: it taps what a player would read."""

import json

from cardgen.rules.fragment import encode

SCREEN = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}

# For each step: clicks the visible controls with these words, then reads what a selector finds.
# Exhaustive tests make thousands of taps, and this is far quicker than a simulated finger;
# `Phone.touch` is the finger.
RUN = """(steps) => steps.map(([taps, selector]) => {
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((found) => found.checkVisibility());
  for (const tap of taps) {
    const [text, legend] = [tap].flat().reverse().map(String);
    const title = legend && shown(document, "legend").find((found) => found.textContent === legend);
    const group = legend ? title?.parentNode : document;
    const controls = [...(group?.querySelectorAll("button, label, summary") ?? [])];
    const named = controls.filter((found) => (found.ariaLabel ?? found.textContent).startsWith(text));
    const control = named.find((found) => found.checkVisibility());
    if (!control) throw new Error(`nothing to tap for ${tap}`);
    control.click();
  }
  return shown(document, selector).map((found) => found.textContent);
})"""


class Phone:
    def __init__(self, browser, **options):
        self.context = browser.new_context(**SCREEN, **options)
        self.context.set_default_timeout(10_000)
        self.errors, self.requests = [], []
        self.context.on("weberror", lambda problem: self.errors.append(problem.error.message))
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.new_page()

    def open(self, link):
        """Loads a link afresh, as a camera does."""
        self.page.goto("about:blank")
        self.page.goto(link)

    def scan(self, site, mechanics):
        self.open(f"{site}#{encode(mechanics)}")

    def follow(self, fragment):
        """Opens another code in the tab that is already showing the site."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = hash;
            })""",
            f"#{fragment}",
        )

    def wait_until_kept(self):
        """Until the service worker has stored the page. `evaluate` has no time limit of its own."""
        limit = "new Promise((_, fail) => setTimeout(fail, 20000, new Error('no service worker')))"
        self.page.evaluate(f"Promise.race([navigator.serviceWorker.ready, {limit}])")

    def run(self, steps):
        """Each step is (taps, selector). A tap is a control's words, or a (legend, words) pair."""
        return json.loads(
            self.page.evaluate(
                f"(steps) => JSON.stringify(({RUN})(JSON.parse(steps)))", json.dumps(steps)
            )
        )

    def tap(self, *taps):
        self.run([(taps, "h1")])

    def touch(self, name, within=None):
        if within:
            self.page.get_by_role("group", name=within).get_by_role(
                "radio", name=str(name), exact=True
            ).tap()
        else:
            self.page.get_by_role("button", name=name).tap()

    def rate(self, **ratings):
        """Types in numbers, and confirms them."""
        change = ["Change"] if "Change" in self.texts("button") else []
        levels = ((f"Your {name}", level) for name, level in ratings.items())
        self.tap(*change, *levels, "These are my numbers")

    def double_tap(self, name):
        """A finger that comes down twice on one spot."""
        control = self.page.get_by_role("button", name=name)
        control.tap(trial=True)
        box = control.bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(130)

    def enter(self, label, number):
        self.page.get_by_label(label, exact=True).fill(str(number))

    def texts(self, selector):
        return self.run([((), selector)])[0]

    @property
    def text(self):
        return self.page.inner_text("main")

    @property
    def verdict(self):
        return "".join(self.texts(".verdict h3"))
