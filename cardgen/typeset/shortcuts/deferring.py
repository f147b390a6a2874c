"""WeasyPrint imports fontTools' subsetter and instancer, which is a fifth of its start.

It uses them only for variable fonts, or when HarfBuzz cannot subset.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

SUBSETTER, INSTANCER = "fontTools.subset", "fontTools.varLib.instancer"


class StandIn(ModuleType):
    """Gives way to the real module once any of it is used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def defer_font_tools() -> None:
    instancer = StandIn(INSTANCER)

    # WeasyPrint takes this by name as it starts.
    def instantiate(*given: Any, **named: Any) -> Any:
        return instancer.__getattr__("instantiateVariableFont")(*given, **named)

    vars(instancer)["instantiateVariableFont"] = instantiate
    sys.modules.setdefault(INSTANCER, instancer)
    sys.modules.setdefault(SUBSETTER, StandIn(SUBSETTER))
