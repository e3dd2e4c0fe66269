"""Locales that the machine need not have installed."""
import subprocess


def compile_locale(folder, name):
    """Returns the variables that select the locale, messages included."""
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "", "LANG": f"{name}.UTF-8"}
