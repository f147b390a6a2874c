"""game.yaml as a form, and what that file becomes when a setting is changed."""

from cardgen.edit.settings.file import SettingsFile

__all__ = ["SettingsFile"]
