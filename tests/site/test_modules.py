"""How the site's modules are joined into one script."""

from graphlib import CycleError

import pytest

from cardgen.site.modules import joined


def join(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return joined(folder / "main.js")


def test_each_module_runs_once_and_keeps_its_names_to_itself(phone, tmp_path):
    script = join(
        tmp_path,
        log="export const log = [];\nconst name = 'log';\nlog.push(name);\n",
        other='import { log } from "./log.js";\nconst name = "other";\n'
        "export function run() { log.push(name); }\n",
        main='import {\n  log,\n} from "./log.js";\nimport { run } from "./other.js";\n'
        "run();\nexport const ran = log;\n",
    )
    assert phone.page.evaluate(script) == {"ran": ["log", "other"]}


@pytest.mark.parametrize(
    "source",
    ["export default 1;", "export let one = 1;", 'import { one as two } from "./other.js";'],
)
def test_a_form_that_cannot_be_joined_is_refused(tmp_path, source):
    with pytest.raises(ValueError, match="cannot be joined"):
        join(tmp_path, main=source, other="export const one = 1;")


def test_modules_that_import_each_other_are_refused(tmp_path):
    with pytest.raises(CycleError):
        join(tmp_path, main='import { a } from "./a.js";', a='import { b } from "./main.js";')
