"""Hand the metadata in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

parser = ConfigParser()
parser.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = parser["DEFAULT"]


def requirements(*groups: str) -> list[str]:
    return [item for group in groups for item in settings[f"{group}_requirements"].split()]


setup(
    name=settings["lib_name"],
    description=settings["description"],
    keywords=settings["keywords"].split(),
    author=settings["author"],
    license_expression=settings["license"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        "lab": requirements("notebook", "studies", "dask", "lab"),
        "dev": requirements("notebook", "studies", "dask", "dev"),
        "studies": requirements("notebook", "studies"),
        "dask": requirements("dask"),
        "bench": requirements("notebook", "dask", "bench"),
    },
)
