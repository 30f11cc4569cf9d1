"""Import from paths on disk, and export to a folder."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from library import files
from library.importing import Imported, Refused, Source, import_files
from library.shelves import SHELVES


def import_paths(paths: Iterable[Path], *, replace: bool = True) -> Imported:
    chosen = dict.fromkeys(file for path in paths for file in _files_at(path))
    with ExitStack() as opened:
        sources = [Source(str(file), opened.enter_context(file.open("rb"))) for file in chosen]
        return import_files(sources, replace=replace)


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := [path / shelf.file for shelf in SHELVES if (path / shelf.file).exists()]:
        return found
    raise Refused([f"{path} has none of {', '.join(shelf.file for shelf in SHELVES)}."])


def export_to(folder: Path, *, overwrite: bool) -> list[Path]:
    contents = {folder / shelf.file: files.write(shelf) for shelf in SHELVES}
    if not overwrite and (taken := [str(path) for path in contents if path.exists()]):
        raise FileExistsError(f"Nothing was exported. Add --force to overwrite {', '.join(taken)}.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in contents.items():
        path.write_bytes(data)
    return list(contents)
