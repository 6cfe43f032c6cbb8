import bz2
import gzip
import io
import lzma
import struct
import tarfile
import tracemalloc
import zipfile
import zlib

import pytest

from adjudicator.batch import archives, units
from adjudicator.readers import decoding
from adjudicator.readers.limits import MAX_HAND
from tests.cli.running import CLEAN, UNPAID, log, records, run, saved, site_hands, verdicts


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sources(*paths):
    return [record["source"].replace("\\", "/") for record in records(*paths)]


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def tarred(members):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, text in members.items():
            entry, content = tarfile.TarInfo(name), text if type(text) is bytes else text.encode()
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def gzipped(path, text):
    return saved(path, gzip.compress(text.encode()))


def gzip_that_stops_after(text):
    packer = zlib.compressobj(wbits=31)
    return packer.compress(text.encode()) + packer.flush(zlib.Z_SYNC_FLUSH)


def test_a_folder_is_read_in_name_order_without_hidden_files(tmp_path):
    for name in ("b.txt", "a/z.txt", ".hidden.txt", "c.txt"):
        saved(tmp_path / "logs" / name, CLEAN)
    assert sources("logs") == ["logs/a/z.txt", "logs/b.txt", "logs/c.txt"]


def test_wildcards_need_no_shell(tmp_path):
    for name in ("a.txt", "b.log", "deep/c.txt", "d[1].log"):
        saved(tmp_path / name, CLEAN)
    assert sources("*.txt") == ["a.txt"]
    assert sources("**/*.txt") == ["a.txt", "deep/c.txt"]
    assert sources("d[1].log") == ["d[1].log"]


def test_archives_are_known_by_their_content(tmp_path):
    gzipped(tmp_path / "one", log(2))
    zipped(tmp_path / "two", {"a.txt": log(1), "in/b.txt": CLEAN, "in/.junk": "x"})
    assert sources("one", "two") == ["one", "one", "two/a.txt", "two/in/b.txt"]
    assert run("check", "one", "two").exit_code == 0


@pytest.mark.parametrize("compress", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_a_tar_archive_or_a_lone_file_may_be_compressed_in_any_usual_way(tmp_path, compress):
    saved(tmp_path / "tar", compress(tarred({"./a.txt": log(2), "in/b.txt": CLEAN})))
    saved(tmp_path / "lone", compress(CLEAN.encode()))
    assert sources("tar", "lone") == ["tar/a.txt", "tar/a.txt", "tar/in/b.txt", "lone"]
    assert run("check", "tar", "lone").exit_code == 0


def test_hidden_folders_in_an_archive_are_passed_over(tmp_path):
    members = {".git/HEAD": "x", "in/.old/a.txt": CLEAN, "__MACOSX/a": "x", "in/a.txt": CLEAN}
    paths = zipped(tmp_path / "zip", members), saved(tmp_path / "tar", tarred(members))
    assert sources("zip", "tar") == ["zip/in/a.txt", "tar/in/a.txt"]
    assert run("check", *paths).exit_code == 0


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data, second: data[:second], "is cut short"),
        (lambda data, second: data[: second + 100], "is cut short"),
        (lambda data, second: data[: second + 600], "is cut short"),
        (lambda data, second: data[:second] + b"?" + data[second + 1 :], "is damaged"),
    ],
    ids=["between files", "in a heading", "in a file", "a bad heading"],
)
def test_a_tar_archive_does_not_lose_its_last_files_in_silence(tmp_path, damage, reason):
    data = tarred({"first.txt": log(2), "second.txt": log(1)})
    result = run("check", saved(tmp_path / "tar", damage(data, data.index(b"second.txt"))))
    assert (result.exit_code, "2 hands" in result.stdout) == (3, True)
    assert f"tar: The archive {reason}" in result.stderr


def test_an_archive_in_an_archive_costs_no_other_file(tmp_path):
    data = tarred({"a.xz": lzma.compress(CLEAN.encode()), "b.txt": CLEAN})
    assert verdicts(saved(tmp_path / "tar", data)) == ["clean", "unreadable"]
    assert "tar/a.xz: It is an archive inside an archive." in run("check", "tar").stderr


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"7z\xbc\xaf\x27\x1c\x00\x04", "7z archive, which is not opened. Unpack it"),
        (b"Rar!\x1a\x07\x01\x00", "RAR archive, which is not opened. Unpack it"),
        (b"%PDF-1.7\n1 0 obj\n", "PDF. Check the file that the site saved"),
        (b"\x89PNG\r\n\x1a\n", "picture. Export the hand"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as plain text"),
        ({"[Content_Types].xml": "<Types/>", "word/document.xml": CLEAN}, "Save it as plain text"),
    ],
    ids=["7z", "rar", "pdf", "png", "doc", "docx"],
)
def test_a_file_that_is_not_opened_gets_advice(tmp_path, content, advice):
    result = run("check", (saved if type(content) is bytes else zipped)(tmp_path / "f", content))
    assert result.exit_code == 2
    assert advice in result.stderr


def test_an_archive_may_unpack_only_so_far(tmp_path, monkeypatch):
    text = log(1) + "\n" * 2_000_000
    monkeypatch.setattr(archives, "FREE_EXPANSION", 10_000)
    for path in (
        gzipped(tmp_path / "a.gz", text),
        zipped(tmp_path / "a.zip", {"a": text}),
        saved(tmp_path / "a.tar.xz", lzma.compress(tarred({".passed-over": text}))),
    ):
        assert "It unpacks to more than 300 times its size" in run("check", path).stderr


@pytest.mark.parametrize("whole", [3, 200])
def test_a_truncated_gzip_keeps_every_intact_hand(tmp_path, whole):
    *intact, cut = site_hands(whole + 1)
    path = saved(tmp_path / "cut.gz", gzip_that_stops_after("".join(intact) + cut[:330]))
    *first, last = verdicts(path)
    assert first == ["clean"] * whole
    assert last not in ("clean", "violation")
    result = run("check", path)
    assert result.exit_code == 3
    assert "cut.gz: The archive is cut short." in result.stderr


def test_notes_that_lose_their_last_line_are_not_accused(tmp_path):
    text = f"{CLEAN}\n---\n{UNPAID.replace('QdQs', 'AhAc')}\nAnn wins 40\nBen wins 4"
    path = saved(tmp_path / "cut.gz", gzip_that_stops_after(text))
    assert verdicts(path) == ["clean", "unreadable"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "There is no such file or folder."),
        (b"", "It is empty."),
        (bytes(range(256)) * 8, "It is not a text file."),
        (gzip.compress(b"PokerStars")[:12], "The archive is cut short."),
    ],
    ids=["missing", "empty", "binary", "archive"],
)
def test_a_bad_file_is_reported_and_the_run_goes_on(tmp_path, content, reason):
    if content is not None:
        saved(tmp_path / "bad", content)
    result = run("check", "bad", saved(tmp_path / "good", log(2)))
    assert (result.exit_code, result.stderr) == (3, f"adjudicator: bad: {reason}\n")
    assert "2 hands" in result.stdout
    assert run("check", "bad").exit_code == 2


@pytest.mark.parametrize("size", [MAX_HAND, 5 * MAX_HAND])
def test_an_overlong_hand_loses_no_other(tmp_path, size):
    hands = list(site_hands(5))
    hands[1] = hands[1].rstrip() + '\nAnn said, "hello!!"' * (size // 20) + "\n\n"
    found = records(saved(tmp_path / "log.txt", "".join(hands)))
    assert [each["verdict"] for each in found] == ["clean", "unreadable", *["clean"] * 3]
    assert found[2]["line"] == "".join(hands[:2]).count("\n") + 1


SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 with a mark": lambda text: text.encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "a title": lambda text: "Friday night at the club\n\n" + text,
    "email": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "doubled blank lines": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n\n", "\n"),
}


@pytest.mark.parametrize("in_pieces", [False, True])
@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them_give_the_same_rulings(tmp_path, monkeypatch, way, in_pieces):
    def rulings(content):
        return [each | {"line": 0} for each in records("-j1", saved(tmp_path / "log", content))]

    text = log(6).replace("$", "€").replace("USD", "EUR").replace("Table '", "Table 'Zoë")
    expected = rulings(text)
    assert [each["verdict"] for each in expected] == ["clean"] * 6
    if in_pieces:
        monkeypatch.setattr(decoding, "BLOCK", 501)
        monkeypatch.setattr(units, "_HEAD", 500)
        monkeypatch.setattr(units, "LOG_UNIT_SIZE", 1_500)
    assert rulings(SAVED_AS[way](text)) == expected


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_member_is_read_whatever_packed_it(method):
    assert verdicts(zipped("logs.zip", {"a": log(40), "b": CLEAN}, method)) == ["clean"] * 41


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_member_that_understates_its_size_takes_little_memory(tmp_path, method):
    size = 30_000_000
    bomb = zipped(tmp_path / "bomb.zip", {"a": b" " * size}, method)
    bomb.write_bytes(bomb.read_bytes().replace(struct.pack("<I", size), struct.pack("<I", 900)))
    run("check", zipped("warm-up.zip", {"a": " "}))
    tracemalloc.start()
    result = run("check", bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "larger than its stated size" in result.stderr
    assert peak < size / 2
