"""Translation, through Qt's catalogue. Where QtCore cannot load, everything stays English."""

from typing import TYPE_CHECKING

from tictactoe import paths
from tictactoe.storage.settings import Language
from tictactoe.text import Text

if TYPE_CHECKING:
    from PyQt6.QtCore import QTranslator

CONTEXT = "tictactoe"

_translator: "QTranslator | None" = None


def use(language: Language) -> "QTranslator | None":
    """Speak this language from now on. Returns its translator, or None for English."""
    global _translator
    _translator = None
    if language is Language.ENGLISH:
        return None
    try:
        from PyQt6.QtCore import QLocale, QTranslator
    except ImportError:
        return None
    if language is Language.SYSTEM:
        spoken = [name[:2] for name in QLocale.system().uiLanguages() if name[:2] in ("en", "zh")]
        language = Language.CHINESE if spoken[:1] == ["zh"] else Language.ENGLISH
    if language is not Language.ENGLISH:
        translator = QTranslator()
        if translator.load(
            str(paths.bundled("resources", f"translations/tictactoe_{language}.qm"))
        ):
            _translator = translator
    return _translator


def say(text: Text) -> str:
    return text.render(_translate)


def tr(template: str, /, **values: object) -> str:
    return say(Text(template, **values))


def _translate(template: str) -> str:
    if _translator is None:
        return template
    return _translator.translate(CONTEXT, template.encode()) or template  # type: ignore[arg-type]
