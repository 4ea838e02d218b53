"""Long work shows a percentage on a terminal, and only there."""

import os
import pty
import re
import subprocess

from programs import BUILD, SOURCE, cli

MAP = SOURCE / "data/starter/platformer.tmx"


def test_a_long_replay_shows_a_percentage_on_a_terminal(tmp_path):
    inputs = tmp_path / "long.txt"
    inputs.write_text("1000000000 left\n")
    ours, theirs = pty.openpty()
    command = [BUILD / "foothold-cli", "play", MAP, "--inputs", inputs]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs) as playing:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 100)
        playing.kill()
    os.close(ours)
    assert re.match(rb"\r\d\d?%", shown)


def test_a_pipe_gets_none(tmp_path):
    inputs = tmp_path / "long.txt"
    inputs.write_text("1000000 left\n")
    assert cli("play", MAP, "--inputs", inputs).stderr == ""
