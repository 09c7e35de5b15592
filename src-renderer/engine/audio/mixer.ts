// Every sound goes through here, live or rendered offline.

const LEVELS = { music: 0.5, effects: 0.9, speech: 1, musicUnderSpeech: 0.12 }
const DUCKING_SECONDS = 0.08
const CEILING = 0.95

export interface Mixer {
  music: AudioNode
  effects: AudioNode
  speech: AudioNode
  /** Turns the music down under speech, or back up. */
  duck(on: boolean): void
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
  const music = bus(LEVELS.music)
  return {
    music,
    effects: bus(LEVELS.effects),
    speech: bus(LEVELS.speech),
    volume: master.gain,
    duck: (on) =>
      void music.gain.setTargetAtTime(
        LEVELS[on ? 'musicUnderSpeech' : 'music'],
        context.currentTime,
        DUCKING_SECONDS,
      ),
  }
}
