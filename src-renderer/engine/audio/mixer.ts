// Every sound goes through here, live or rendered offline.

const LEVELS = { music: 0.5, effects: 0.9 }
const CEILING = 0.95

export interface Mixer {
  music: AudioNode
  effects: AudioNode
  /** After the limiter, so that nothing gets past it. */
  volume: AudioParam
}

/** A compressor lets the start of a loud sound through, so a soft clipper stands behind it. */
function limiter(context: BaseAudioContext, out: AudioNode): AudioNode {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 12,
    attack: 0.002,
    release: 0.15,
  })
  const curve = Float32Array.from(
    { length: 1025 },
    (_, index) => CEILING * Math.tanh((index / 512 - 1) * 1.1),
  )
  compressor.connect(new WaveShaperNode(context, { curve })).connect(out)
  return compressor
}

export function createMixer(context: BaseAudioContext): Mixer {
  const master = new GainNode(context)
  master.connect(context.destination)
  const limited = limiter(context, master)
  const bus = (gain: number) => {
    const node = new GainNode(context, { gain })
    node.connect(limited)
    return node
  }
  return { music: bus(LEVELS.music), effects: bus(LEVELS.effects), volume: master.gain }
}
