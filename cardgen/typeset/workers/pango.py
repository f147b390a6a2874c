"""Where a layout process finds Pango and its fellow libraries, and why it could not load them."""

import sys
from collections.abc import Mapping
from pathlib import Path

from cardgen.diagnostics import Diagnostic, error

# The base, because pipx runs cardgen in a virtual environment made from conda's Python.
PYTHON_FOLDER = Path(sys.base_prefix)
# Each library that WeasyPrint needs, in the order it loads them, with the number in its file name.
LIBRARIES = {"gobject-2.0": 0, "pango-1.0": 0, "harfbuzz": 0, "fontconfig": 1, "pangoft2-1.0": 0}
SYSTEM_INSTALL = {
    "linux": (
        "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
        "libharfbuzz-subset0  (Fedora: sudo dnf install pango)"
    ),
    "darwin": "brew install pango",
}


def pango_variables(
    inherited: Mapping[str, str], platform: str = sys.platform, python: Path = PYTHON_FOLDER
) -> dict[str, str]:
    """The environment variables to set, so that WeasyPrint loads the right Pango."""
    # Or else cffi asks gcc about each of Pango's other names.
    variables = {"PATH": ""} if platform == "linux" else {}
    if not _has_conda_pango(python):
        if platform == "darwin" and "DYLD_FALLBACK_LIBRARY_PATH" not in inherited:
            # A Python that is not Homebrew's does not look here.
            variables["DYLD_FALLBACK_LIBRARY_PATH"] = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        return variables

    # These replace what is inherited: libraries from two installs do not work together.
    root = python / "Library" if platform == "win32" else python
    if platform == "win32":
        # WeasyPrint finds conda's names for the DLLs only on PATH, and the DLLs that those need
        # only through its own variable.
        variables["PATH"] = variables["WEASYPRINT_DLL_DIRECTORIES"] = str(root / "bin")
    elif platform == "darwin":
        variables["DYLD_FALLBACK_LIBRARY_PATH"] = f"{root / 'lib'}:/usr/lib"
    else:
        variables["LD_LIBRARY_PATH"] = str(root / "lib")
    if "FONTCONFIG_PATH" not in inherited:
        variables["FONTCONFIG_PATH"] = str(root / "etc" / "fonts")
    return variables


def why_pango_failed(
    failure: OSError, platform: str = sys.platform, python: Path = PYTHON_FOLDER
) -> Diagnostic:
    """Explains the `failure` to import WeasyPrint."""
    is_conda = _has_conda_pango(python)
    reason = _first_loading_error(platform, is_conda) or failure
    if is_conda:
        hint = f"the install in {python} may be damaged; install again as cardgen's README says"
    elif platform in SYSTEM_INSTALL:
        hint = f"{SYSTEM_INSTALL[platform]}, or install with Miniforge as cardgen's README says"
    else:
        hint = "install with Miniforge as cardgen's README says, which brings Pango along"
    return error(f"printing needs the Pango library, which did not load: {reason}", hint=hint)


def _has_conda_pango(python: Path) -> bool:
    return any(python.glob("conda-meta/pango-*.json"))


def _first_loading_error(platform: str, is_conda: bool) -> str | None:
    # WeasyPrint tries every system's name for a library and raises the error of the first,
    # which says "not found" whatever is wrong with the real file.
    import ctypes

    for library in LIBRARIES:
        file = _file_name(library, platform, is_conda)
        try:
            ctypes.CDLL(file)
        except OSError as failure:
            return str(failure) if file in str(failure) else f"{file}: {failure}"
    return None


def _file_name(library: str, platform: str, is_conda: bool) -> str:
    number = LIBRARIES[library]
    if platform == "darwin":
        return f"lib{library}.{number}.dylib"
    if platform != "win32":
        return f"lib{library}.so.{number}"
    if not is_conda:
        return f"lib{library}-{number}.dll"
    return "harfbuzz.dll" if library == "harfbuzz" else f"{library}-{number}.dll"
