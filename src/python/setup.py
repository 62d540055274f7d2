"""Builds the C library with the project's Makefile, and puts it inside the package."""
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[2]
HEADER = ROOT / "src/chesscover/common.h"
if not HEADER.exists():
    sys.exit("src/python needs the rest of chesscover around it: run pip on it where it stands")
(VERSION,) = re.findall(r'define CC_VERSION "(.*)"', HEADER.read_text(encoding="utf-8"))

# All that is made goes where `make clean` finds it.
WORK = ROOT / "build/pip"
WORK.mkdir(parents=True, exist_ok=True)


def build_library() -> str:
    library = f"build/libchesscover.so.{VERSION}"
    jobs = len(os.sched_getaffinity(0))
    if subprocess.call(["make", "-s", f"-j{jobs}", "BUILD=build", library], cwd=ROOT):
        sys.exit("chesscover's C library could not be built")
    return str(ROOT / library)


class BuildWithLibrary(build_py):
    def run(self) -> None:
        # `make wheel` brings a library of its own.
        library = os.environ.get("CHESSCOVER_LIBRARY") or build_library()
        # setuptools would keep an earlier build's files, unless ours are newer.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        self.copy_file(library, f"{self.build_lib}/chesscover/libchesscover.so")


setup(
    version=VERSION,
    cmdclass={"build_py": BuildWithLibrary},
    options={
        "build": {"build_base": str(WORK)},
        "egg_info": {"egg_base": str(WORK)},
        # The wheel suits every Python 3, but only this kind of machine.
        "bdist_wheel": {"plat_name": sysconfig.get_platform()},
    },
)
