from boardgames.games.registry import GAMES
from boardgames.ui.dialogs.printing import PrintDialog


def settled(user):
    user.wait_until(lambda: "Counting…" not in user.texts)
    return bool(user.scene.control("make"))


def test_the_dialog_remembers_a_kit_and_has_nothing_to_print_until_a_rule_changes(user):
    def open_dialog(**given):
        user.app.push(PrintDialog(user.app, GAMES["red"], GAMES["red"].options.read(given)))
        user.choose("only", "rules")

    def since_my_kit():
        user.select("since", user.scene.control("since").items[1].text)

    open_dialog()
    assert settled(user)
    user.click("make")
    user.wait_until(lambda: user.scene.control("OK"))
    assert [path.name for path in user.app.exports_folder.iterdir()] == ["RED-rules-a4.pdf"]
    open_dialog()
    since_my_kit()
    assert not settled(user)
    assert any(text.startswith("Nothing has changed in the rules") for text in user.texts)
    open_dialog(red_stones=5)
    since_my_kit()
    assert settled(user)
