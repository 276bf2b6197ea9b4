// An audio worklet that hands the microphone's sound to the page, as 16-bit samples.

const BLOCK_SECONDS = 0.025;

class Capture extends AudioWorkletProcessor {
  block = new Int16Array(Math.round(sampleRate * BLOCK_SECONDS));
  filled = 0;

  /** @param {Float32Array[][]} inputs Each has no channel while nothing is connected to it. */
  process(inputs) {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.block[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.block.length) {
        this.port.postMessage(this.block.slice());
        this.filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
