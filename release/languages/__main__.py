"""Bring the template and the translations up to date: `python -m release.languages`."""

from release.languages import catalogs

if __name__ == "__main__":
    for problem in (problems := catalogs.update()):
        print(problem)
    raise SystemExit(bool(problems))
