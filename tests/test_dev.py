import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest


@pytest.mark.skipif(os.name == "nt", reason="Windows copies the interpreter.")
def test_a_broken_venv_is_made_again_and_a_sound_one_is_kept(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "dev.py", tmp_path)
    venv.create(tmp_path / ".venv", with_pip=False)
    python, stamp = tmp_path / ".venv/bin/python", tmp_path / ".venv/.site-installed"

    def make_venv(before=""):
        command = [sys.executable, "-c", f"import dev; {before}dev.make_venv()"]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    # Installing pip is slow, so of the two faults only the second is really mended.
    for_no_pip = make_venv("dev.run = lambda *words: print('+', *words); ")
    python.unlink()
    python.symlink_to(tmp_path / "gone")
    stamp.touch()
    assert make_venv() == for_no_pip
    assert python.is_symlink() and not stamp.exists()
    stamp.touch()
    assert make_venv() == "" and stamp.exists()
    subprocess.run([python, "-m", "pip", "--version"], check=True)
