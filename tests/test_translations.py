import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QTranslator

from tools import translations


def messages(catalogue):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("catalogue", translations.CATALOGUES, ids=lambda path: path.stem)
def test_no_translation_is_missing_or_stale(catalogue, tmp_path):
    fresh = shutil.copy(catalogue, tmp_path / catalogue.name)
    translations.update(fresh)
    assert messages(fresh).keys() == messages(catalogue).keys(), "run make translations"
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for (context, source), translation in messages(catalogue).items():
        assert translation.text and not translation.get("type"), source
        assert fields(translation.text) == fields(source), source
        assert compiled.translate(context, source.encode()) == translation.text, source
