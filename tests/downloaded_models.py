"""Real models for slow tests. Each is downloaded once, into the user's cache folder."""

import hashlib
import json
from pathlib import Path

import pytest
from filelock import FileLock
from platformdirs import user_cache_path

from rollalong.voice.speech import recognition
from rollalong.voice.speech.models import catalogue, download, installed
from rollalong.voice.speech.models.fetch import fetch


class ModelCache:
    """Gets a model with the product's own code, and links it into the current data folder."""

    def __init__(self):
        self.folder = user_cache_path("rollalong-tests", appauthor=False, ensure_exists=True)

    def whisper_files(self, name="whisper"):
        """The folder of the makers' files."""
        if not catalogue.can_run_whisper():
            pytest.skip("needs onnxruntime")
        folder = self.folder / "makers" / name
        folder.mkdir(parents=True, exist_ok=True)
        for file in catalogue.WHISPER_FILES:
            address, target = f"{catalogue.whisper_address(name)}/{file}", folder / file
            self._once(target, fetch, address, target, download.MAX_WHISPER, folder, lambda *_: 0)
        return folder

    def install_whisper(self, name="whisper"):
        # The graphs are built anew whenever the code that builds them changes.
        builder = Path(recognition.__file__).with_name("whisper_graphs.py").read_bytes()
        home = self.folder / f"graphs-{hashlib.sha256(builder).hexdigest()[:12]}"
        files = str(self.whisper_files(name))
        return self._link(home, installed.whisper_folder, download.get_whisper, name, files)

    def install_piper(self, name):
        if not catalogue.can_run_piper():
            pytest.skip("needs piper-tts")
        return self._link(self.folder, installed.piper_folder, download.get_piper, name, None)

    def _link(self, home, folder_of, get, name, source):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("ROLLALONG_HOME", str(home))
            cached = folder_of(name)
            self._once(cached, get, name, source)
        link = folder_of(name)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(cached, target_is_directory=True)
        return link

    def _once(self, result, make, *arguments):
        with FileLock(self.folder / "lock", timeout=1200):
            try:
                if not result.exists():
                    make(*arguments)
            except installed.DownloadInterruptedError as error:
                pytest.skip(f"needs a model: {error}")


@pytest.fixture(scope="session")
def model_cache():
    return ModelCache()


@pytest.fixture
def whisper_base(request, model_cache, home):
    """Install Whisper base in the test's data folder, and give its folder."""
    assert request.node.get_closest_marker("slow"), "only slow tests may download"
    return model_cache.install_whisper()


@pytest.fixture
def piper_voice(request, model_cache, home):
    """Install the English Piper voice in the test's data folder, and give its name."""
    assert request.node.get_closest_marker("slow"), "only slow tests may download"
    return model_cache.install_piper(catalogue.piper_voice("en")).name


@pytest.fixture
def steady_piper(piper_voice, tmp_path):
    return without_noise(piper_voice, tmp_path)


def without_noise(voice, folder):
    """The path of an installed Piper voice, without the noise that makes each saying differ."""
    model = installed.piper_model(voice)
    config = json.loads(model.with_suffix(".onnx.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    steady = folder / model.name
    steady.symlink_to(model)
    steady.with_suffix(".onnx.json").write_text(json.dumps(config))
    return str(steady)
