"""A player's phone: it taps what a player would read."""

import json

from cardgen.rules.fragment import encode

SCREEN = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}

# For each step: works the visible controls with these words, then reads what a selector finds.
# Exhaustive tests make thousands of taps, and this is far quicker than a simulated finger;
# `Phone.touch` is the finger.
RUN = """(steps) => steps.map(([taps, selector]) => {
  const isShown = (found) => !found.closest("[hidden], details:not([open]) > :not(summary)");
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter(isShown);
  for (const tap of taps) {
    const { text, legend, value } = tap;
    const title = legend && shown(document, "legend").find((found) => found.textContent === legend);
    const group = legend ? title?.parentNode : document;
    const isNamed = (found) => (found.ariaLabel ?? found.textContent).startsWith(text);
    const kinds = value === null ? "button, label, summary" : "select, input";
    const control = group && shown(group, kinds).find(isNamed);
    if (!control) throw new Error(`nothing for ${JSON.stringify(tap)} in ${document.body.innerText}`);
    if (value === null) {
      control.click();
    } else {
      const option = [...(control.options ?? [])].find((found) => found.text === value);
      if (control.options && !option) throw new Error(`no choice ${value} in ${text}`);
      control.value = option ? option.value : value;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  return shown(document, selector).map((found) => found.textContent);
})"""


def filled(name, value, within=None):
    """As a tap: types a number into the field of this name, or chooses from the menu."""
    return {"text": name, "legend": within, "value": str(value)}


def _spelt_out(tap):
    if isinstance(tap, dict):
        return tap
    legend, text = tap if isinstance(tap, tuple) else (None, tap)
    return {"text": str(text), "legend": legend, "value": None}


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
        """Into the open tab if that shows this site, which is much quicker."""
        if self.page.url.startswith(f"{site}#"):
            self.follow(encode(mechanics))
        else:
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

    def go_back(self):
        """To the scan before, which must have been made in the same tab."""
        self.page.evaluate(
            """new Promise((done) => {
              addEventListener("popstate", () => done(), { once: true });
              history.back();
            })"""
        )

    def wait_until_kept(self):
        """Until the service worker has stored the page. `evaluate` has no time limit of its own."""
        limit = "new Promise((_, fail) => setTimeout(fail, 20000, new Error('no service worker')))"
        self.page.evaluate(f"Promise.race([navigator.serviceWorker.ready, {limit}])")

    def run(self, steps):
        """Each step is (taps, selector).

        A tap is a control's words, a (legend, words) pair, or something `filled`.
        """
        spelt_out = [(list(map(_spelt_out, taps)), selector) for taps, selector in steps]
        return json.loads(
            self.page.evaluate(
                f"(steps) => JSON.stringify(({RUN})(JSON.parse(steps)))", json.dumps(spelt_out)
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
        """Answers the phone's questions about these ratings."""
        levels = ((f"Your {name}", level) for name, level in ratings.items())
        self.tap(*levels, "These are my numbers")

    def correct(self, name, number):
        self.tap("Change", filled(name, number), "Done")

    def enter(self, label, number):
        """Types on the keyboard."""
        self.page.get_by_label(label, exact=True).fill(str(number))

    def texts(self, selector):
        return self.run([((), selector)])[0]

    @property
    def text(self):
        return self.page.inner_text("main")

    @property
    def verdict(self):
        return "".join(self.texts(".verdict h3"))

    @property
    def character(self):
        """The line at the top."""
        return " | ".join(filter(None, self.texts(".character p > *")))
