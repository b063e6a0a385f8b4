import sys

from click.testing import CliRunner

from kg.cli.main import main


def test_the_remedy_names_the_packages_and_not_our_own(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "kg.training.coref.core", None)
    arguments = ["train", "core", str(tmp_path), "--out", str(tmp_path / "model")]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 1
    assert f"{sys.executable} -m pip install" in result.stderr
    assert '"torch>=' in result.stderr and "chronokg[" not in result.stderr
