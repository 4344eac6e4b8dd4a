"""If one of these fails, run `python -m release.languages`, and translate what it lists."""

import polib

from boardgames.storage import fonts, languages
from release.languages import catalogs
from release.languages.messages import uses


def test_every_message_is_in_the_template_and_can_be_filled_in():
    found = list(uses())
    assert [use for use in found if use.fault] == []
    assert (
        str(catalogs.template(found)).splitlines()
        == languages.TEMPLATE.read_text("utf-8").splitlines()
    )


def test_our_translations_are_complete_compiled_and_in_our_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", list)
    wanted = [(each.msgctxt, each.msgid) for each in polib.pofile(str(languages.TEMPLATE))]
    assert len(set(wanted)) == len(wanted)
    assert {path.stem.lower() for path in catalogs.TRANSLATIONS} == languages.OURS.keys() - {"en"}
    for path in catalogs.TRANSLATIONS:
        catalog = polib.pofile(str(path))
        assert [(each.msgctxt, each.msgid) for each in catalog] == wanted
        assert list(catalogs.problems(catalog)) == []
        assert catalog.to_binary() == (languages.FOLDER / f"{path.stem.lower()}.mo").read_bytes()
        letters = set(path.read_text("utf-8")) - {"\n"}
        regular = fonts.FOLDER / "Inter-Regular.ttf"
        assert [each for each in letters if not fonts.font_for.__wrapped__(each, regular)] == []
