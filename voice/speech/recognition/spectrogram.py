"""The log-mel spectrogram that Whisper takes. It does not depend on how loud the sound is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import RATE, Audio

Spectra = NDArray[np.floating]
"""The power at each frequency, with a row for each hundredth of a second."""

HOP = RATE // 100
_FFT_SIZE = 400
_BANDS = 80
_PEAK = 1.2
"""Every spectrogram is shifted to this peak, so that its silence always has the same level."""


def power_spectra(sound: Audio) -> Spectra:
    frames = sliding_window_view(np.pad(sound, (_FFT_SIZE // 2, _FFT_SIZE)), _FFT_SIZE)[::HOP]
    return np.asarray(abs(np.fft.rfft(frames * np.hanning(_FFT_SIZE + 1)[:-1])) ** 2)


def log_mel(spectra: Spectra) -> NDArray[np.float32]:
    """A row for each band, and a column for each of the spectra."""
    # Not a matrix product, whose BLAS threads would spin on every core afterwards.
    levels = np.log10(np.einsum("mf,tf->mt", _FILTERS, spectra).clip(1e-10))
    return np.asarray(np.maximum(levels - levels.max(), -8) / 4 + _PEAK, np.float32)


def _mel_filters() -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mels)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_FFT_SIZE, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, x, [0, 2 / (x[2] - x[0]), 0]) for x in corners])


_FILTERS = _mel_filters()
