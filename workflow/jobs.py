"""The work of the Snakefile's rules. Snakemake defines `snakemake` as the job in hand."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

SLIDES = Path("results/slides")
DONE = Path(snakemake.output[0])


def morphogene(*arguments):
    """Runs the job's command within the job's memory and cores, and returns the exit status."""
    heap = f"-Xmx{snakemake.resources.mem_mb * 3 // 4}m"
    environment = {**os.environ, "JAVA_OPTS": os.environ.get("JAVA_OPTS", "") + " " + heap}
    program, subcommand, *options = snakemake.params.command
    command = [program, subcommand, *arguments, "--threads", str(snakemake.threads), *options]
    with open(snakemake.log[0], "w") as log:
        status = subprocess.call(command, env=environment, stdout=log, stderr=log)
    if status:
        print(*Path(snakemake.log[0]).read_text(errors="replace").splitlines()[-20:], sep="\n", file=sys.stderr)
    return status


def sample_sheet():
    file = DONE.with_suffix(".csv")
    with open(file, "w", newline="", encoding="utf-8") as out:
        csv.writer(out, quoting=csv.QUOTE_ALL).writerows([["file", "id"], *snakemake.params.rows])
    return file


def slide():
    """Works aside, since runs that share an output folder would replace each other's tables."""
    aside = DONE.with_suffix(".out")
    shutil.rmtree(aside, ignore_errors=True)
    status = morphogene(sample_sheet(), "--out", aside)
    # After its last try, a slide that cannot be read must not hold up the others' tables.
    given_up = status == 1 and snakemake.resources.tries_left == 0 and (aside / "status.csv").exists()
    if status and not given_up:
        sys.exit(status)
    for folder in filter(Path.is_dir, aside.iterdir()):
        shutil.copytree(folder, SLIDES / folder.name, copy_function=os.replace, dirs_exist_ok=True)
    shutil.rmtree(aside)
    DONE.write_text("failed" if given_up else "ok")


def cohort():
    """A run over all the slides finds them finished, and so only merges their results."""
    status = morphogene(sample_sheet(), "--out", SLIDES)
    if status:
        # The next start gives these slides jobs of their own again.
        for done in map(Path, snakemake.input):
            if done.read_text() == "failed":
                done.unlink()
        sys.exit(status)
    DONE.write_text("ok")


def link():
    status = morphogene("--features", SLIDES / "features.csv", "--out", "results/link")
    if status:
        sys.exit(status)
    DONE.write_text("ok")


{"slide": slide, "cohort": cohort, "link": link}[snakemake.rule]()
