"""The training loop. With its checkpoint, it gives the same adapter even if it is stopped."""

from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors.torch import save_file

from training.examples import Example, Examples
from training.phrases import Speech
from training.recordings import Recordings
from training.teacher import Teacher

BATCH = 16
LEARNING_RATE = 1e-3
SAVE_EVERY = 25


def train(
    recordings: Recordings, phrases: list[Speech], whisper: Path, work: Path, steps: int
) -> Iterator[tuple[int, float]]:
    """Yield each step's number and loss, and at the end write `adapter.safetensors` in `work`."""

    def batch(seed: object, size: int) -> list[Example]:
        examples = Examples(recordings, phrases, str(seed))
        return [examples.draw() for _ in range(size)]

    torch.manual_seed(0)
    teacher = Teacher(whisper, batch("usual", 2 * BATCH))
    adapter = teacher.new_adapter()
    optimiser = torch.optim.AdamW(adapter.values(), weight_decay=0, betas=(0.9, 0.98))
    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        done, saved, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, weight in adapter.items():
            weight.data = saved[name].data
    for step in range(done + 1, steps + 1):
        # The rate rises over the first twentieth, and falls to nothing over the last seven tenths.
        share = min(20 * step / steps, (steps + 1 - step) / (0.7 * steps), 1)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * share
        loss = teacher.loss(adapter, batch(step, BATCH))
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(adapter.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        if step % SAVE_EVERY == 0:
            torch.save((step, adapter, optimiser.state_dict()), work / "checkpoint.part")
            (work / "checkpoint.part").replace(checkpoint)
        yield step, loss.item()
    save_file(teacher.finished(adapter), work / "adapter.safetensors")
