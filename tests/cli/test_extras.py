"""The advice for a missing extra. `.ci/installs` follows it with the real pipx and uv."""

import pytest

from questbox.extras import install_command


@pytest.mark.parametrize(
    ("receipt", "installed", "advice"),
    [
        ("uv-receipt.toml", ["matplotlib"], 'uv tool install --reinstall ".[report,rl]"'),
        ("pipx_metadata.json", ["distributed"], 'pipx install --force ".[cluster,rl]"'),
        ("pyvenv.cfg", ["pip"], '"/my env/python" -m pip install ".[rl]"'),
        ("pyvenv.cfg", [], 'uv pip install --python "/my env/python" ".[rl]"'),
    ],
)
def test_advice_suits_the_installer_and_keeps_other_extras(monkeypatch, tmp_path, receipt, installed, advice):
    (tmp_path / receipt).touch()
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    monkeypatch.setattr("sys.executable", "/my env/python")
    monkeypatch.setattr("questbox.extras.find_spec", lambda name: name in installed)
    assert install_command("rl") == advice
