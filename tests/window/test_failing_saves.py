"""Kills and failing disks while the editor saves a map together with its tileset.

FOOTHOLD_KILLS is how many times the editor is killed, in batches that each have their own seed.
"""

import collections
import errno
import os
import random
import signal

import pytest
from desktop import PATIENCE, wait_for
from faults import RECOVERY, Disk
from room import MOSS, STONE, TILESET, is_kept, recovery_files, room_text, write_room, write_sheet

KILLS = int(os.environ.get("FOOTHOLD_KILLS", 2))
BATCH = 25
WIDER = TILESET.replace('"2"', '"3"').replace('width="32"', 'width="48"')
OLD, NEW = (TILESET, room_text()), (WIDER, room_text((4, 4)))


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)


class Game:
    """A map whose tileset's sheet has grown."""

    def __init__(self, folder):
        self.level = write_room(folder)
        write_sheet(folder / "sheet.png", STONE, MOSS, MOSS)

    def edit_both(self, editor):
        editor.open(self.level)
        editor.click_cell(4, 4)
        editor.click("Remap Tiles")

    def texts(self):
        return self.level.with_name("plain.tsx").read_text(), self.level.read_text()

    def litter(self):
        return list(self.level.parent.glob(".*"))

    def assert_whole(self):
        for text, old, new in zip(self.texts(), OLD, NEW):
            assert text in (old, new)


def calls_of_a_save(editor, disk, game):
    """Also the numbers of the two that replace the tileset and the map."""
    game.edit_both(editor)
    with disk.planning("watch"):
        editor.save()
    assert game.texts() == NEW
    calls = disk.calls()
    assert {name for name, _ in calls} == {"create", "write", "flush", "link", "rename"}
    targets = [game.level.with_name("plain.tsx"), game.level]
    return calls, [calls.index(("rename", str(path))) + 1 for path in targets]


def journals(editor):
    return list(editor.home.glob(".local/state/foothold/saves/*.journal"))


@pytest.mark.parametrize("first", range(0, KILLS, BATCH), ids="from-{}".format)
def test_a_kill_while_saving_damages_nothing_and_loses_nothing(launch, disk, tmp_path, first):
    kills = min(BATCH, KILLS - first)
    games = [Game(tmp_path / f"game{number}") for number in range(kills + 2)]
    editor = launch(games[-1].level, env=disk.env, size=(800, 560))
    calls, replacing = calls_of_a_save(editor, disk, games[-1])
    chance, fell = random.Random(first), collections.Counter()
    # The renames are over in an instant, so they get more than their share.
    staging = range(1, next(n for n, (_, path) in enumerate(calls, 1) if "/saves" in path))
    aims = [staging, replacing, *[range(1, len(calls) + 1)] * 2]
    for number, game in enumerate(games[:kills]):
        game.edit_both(editor)
        wait_for(lambda: is_kept(editor, *NEW), "the recovery file")

        call = chance.choice(aims[number % len(aims)])
        with disk.planning("kill", call, chance.randrange(2000)):
            editor.desktop.run("xdotool", "key", "--delay", 0, "ctrl+s")
            assert editor.process.wait(PATIENCE) == -signal.SIGKILL
        assert len(disk.calls()) == call, "the kill fell outside the save"
        game.assert_whole()
        replaced = sum(text == new for text, new in zip(game.texts(), NEW))
        journalled = bool(journals(editor))
        fell[f"{replaced} replaced" if journalled else "staging"] += 1
        assert journalled or game.texts() == OLD

        editor = launch(games[number + 1].level, env=disk.env)
        assert not journals(editor)
        if journalled:
            assert game.texts() == NEW and not game.litter()
        else:
            assert game.texts() == OLD
            editor.recover()
            wait_for(lambda: editor.title() == "• room.tmx", "the recovered map")
            editor.save()
            assert game.texts() == NEW
        wait_for(lambda: not recovery_files(editor), "the recovery file to go")

    print(f"{kills} kills among {len(calls)} calls fell at: {dict(fell)}")
    assert 0 < fell["staging"] < kills
    assert kills < BATCH or len(fell) >= 3


def save_or_fail(editor):
    """The message, or None if the map was saved."""
    editor.activate("win.save")
    wait_for(lambda: not editor.state().modified or editor.find_all(type="AdwMessageDialog"))
    if not editor.state().modified:
        return None
    message = editor.wait_for_text("Your work is still here")
    editor.press("Escape")
    return message


def test_each_write_flush_and_rename_fails_in_turn(launch, disk, tmp_path):
    editor, game = launch(env=disk.env), Game(tmp_path / "game")
    calls, (first_rename, last_rename) = calls_of_a_save(editor, disk, game)
    before, wanted, refused = NEW, OLD, set()
    for number, (name, path) in enumerate(calls, 1):
        if not editor.state().modified:
            for _ in range(2):
                editor.activate("map.undo" if wanted == OLD else "map.redo")
        with disk.planning("fail", number, errno.ENOSPC):
            message = save_or_fail(editor)
        assert disk.calls()[number - 1][0] == name
        if message:
            refused.add(name)
            assert "No space left on device" in message and "free some space" in message
            assert game.texts() == ((wanted[0], before[1]) if number == last_rename else before)
            assert number == last_rename or not game.litter()
        if number == last_rename:
            assert message and not save_or_fail(editor)
        if not editor.state().modified:
            # A save can do without its journal, a nameless file and a flush of the folder.
            assert message or "/saves" in path or path == str(game.level.parent)
            assert game.texts() == wanted
            before, wanted = wanted, before
    assert refused == {"write", "flush", "link", "rename"}

    editor.click_cell(7, 7)
    with disk.planning("fail", value=errno.EACCES):
        message = save_or_fail(editor)
    assert message.startswith(f"{game.level}: cannot be written (Permission denied); allow writing")
    assert game.texts() == before and editor.gid(7, 7) == 1


def test_every_file_that_would_be_overwritten_is_named(launch, tmp_path):
    editor, game = launch(), Game(tmp_path / "game")
    game.edit_both(editor)
    theirs = TILESET.replace("Plain", "Theirs"), room_text((2, 2))
    tileset = game.level.with_name("plain.tsx")
    tileset.write_text(theirs[0])
    game.level.write_text(theirs[1])
    editor.activate("win.save")
    assert f"{game.level}: another" in editor.wait_for_text(f"{tileset}: another")

    mine = game.level.with_name("mine.tmx")
    editor.click("Save As…")
    editor.choose_file(mine)
    wait_for(lambda: not editor.state().modified, "the save")
    assert game.texts() == theirs
    assert mine.read_text() == NEW[1].replace("plain.tsx", "plain-2.tsx")
    assert mine.with_name("plain-2.tsx").read_text() == WIDER


def test_a_cancelled_save_changes_no_file_and_stops_a_close(launch, disk, tmp_path):
    editor, game = launch(env=disk.env), Game(tmp_path / "game")
    game.edit_both(editor)
    with disk.planning("hold", 2):
        editor.press("ctrl+w")
        editor.click(editor.find("Save", inside="AdwMessageDialog"))
        editor.click(editor.find(type="GtkButton", inside="FhJobs"))
    editor.wait_for_text("The save was cancelled")
    assert game.texts() == OLD and not game.litter() and editor.state().modified
    editor.save()
    assert game.texts() == NEW


def test_a_slow_export_holds_up_no_save_but_does_hold_up_quitting(launch, disk, tmp_path):
    level = write_room(tmp_path / "game")
    editor = launch(level, env=disk.env)
    (tmp_path / "exports").mkdir()
    with disk.planning("hold", paths="*/exports*"):
        editor.activate("map.export-path", str(tmp_path / "exports/level.lua"))
        editor.wait_for_text("Exporting")
        editor.click_cell(4, 4)
        editor.save()
        assert level.read_text() == room_text((4, 4))
        editor.press("ctrl+q")
        editor.wait_for_text("when the export has ended")
    editor.wait_for_exit()
    assert (tmp_path / "exports/level.lua").exists()


def test_recovery_outlasts_a_slow_or_failing_disk(launch, disk, tmp_path):
    editor = launch(write_room(tmp_path / "game"), env=disk.env)
    walls = [(x, 4) for x in range(4, 8)]
    with editor.dragging(walls[0]):
        with disk.planning("hold", paths=RECOVERY):
            wait_for(disk.calls, "a write in the middle of the stroke")
            editor.move(walls[1])
            assert editor.gid(*walls[1]) == 1, "painting waited for the disk"
        wait_for(lambda: is_kept(editor, room_text(*walls[:2])), "what was painted meanwhile")

    with disk.planning("fail", value=errno.ENOSPC, paths=RECOVERY):
        editor.click(walls[2])
        assert "No space left" in editor.wait_for_text("No recovery file can be kept")
        assert is_kept(editor, room_text(*walls[:2]))
    wait_for(lambda: is_kept(editor, room_text(*walls[:3])), "another try, with no new edit")

    with disk.planning("kill", 2, 1500, paths=RECOVERY):
        editor.desktop.run("xdotool", *editor.point(walls[3]).moves(), "click", 1)
        assert editor.process.wait(PATIENCE) == -signal.SIGKILL
    folder = recovery_files(editor)[0].parent
    assert len(list(folder.iterdir())) == 3, "the file, its lock and half a write"
    editor = launch()
    editor.recover()
    editor.wait_for_map()
    assert [editor.gid(*wall) for wall in walls] == [1, 1, 1, 0]
    editor.save()
    wait_for(lambda: not list(folder.iterdir()), "the folder to be tidied")
