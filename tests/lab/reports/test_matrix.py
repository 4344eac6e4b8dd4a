from boardgames.lab.reports import plots, report_html, report_text
from boardgames.lab.reports.drawing import Palette
from boardgames.lab.reports.figures import Matrix, Part, Report
from boardgames.lab.stats import share

GREYS = Palette("#000000", "#555555", "#eeeeee", "#111111", ("#888888",) * 2, "", "")


def report_of(matrix):
    return Report("Title", "Headline", "", [Part("Results", [matrix])], 1, 1)


def small():
    cells = [[None, share(70, 100)], [share(30, 100), share(52, 100)]]
    names = ["<b>Ash", "Birch"]
    return Matrix("Wins", "", names, names, cells, marked={(0, 1)}, mark_means="the best")


def test_the_terminal_gets_a_table_with_intervals_and_the_mark():
    assert report_text.text(report_of(small())).splitlines()[-4:] == [
        "          <b>Ash       Birch",
        "  <b>Ash  -            70% (60–78)*",
        "  Birch   30% (22–40)  52% (42–62)",
        "  * the best",
    ]


def test_a_page_keeps_names_as_text_and_lists_the_figures():
    page = report_html.page(report_of(small()))
    assert "<b>" not in page
    assert "&lt;b&gt;Ash against Birch: 70.0% (60.4 to 78.1%), the best" in page


def test_only_cells_that_are_clear_of_even_get_an_arrow():
    arrows = [shape for shape in plots.draw(small(), 500, GREYS).shapes if 'Z" fill' in shape]
    assert len(arrows) == 2 + 2  # and the key's


def test_many_columns_go_on_below_and_lose_no_cell():
    names = [f"A deck with a long name, number {n}" for n in range(14)]
    matrix = Matrix("Wins", "", names, names, [[share(1, 4)] * 14] * 14)
    words = plots.draw(matrix, 500, GREYS).words
    cells = {(each.x, each.y) for each in words if each.text == "25%"}
    assert len(cells) == 14 * 14
    assert max(x for x, _ in cells) < 480
    text = report_text.text(report_of(matrix))
    assert text.count("25% (5–70)") == 14 * 14
    assert max(map(len, text.splitlines())) <= 100
