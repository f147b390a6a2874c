"""Checks a page with axe."""

import json

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

# Playwright is slow to hand over a large object, and axe lists everything that passed.
VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return JSON.stringify({ violations });
}"""


def axe_results(page, options=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return AxeResults(json.loads(page.evaluate(VIOLATIONS, options)))
