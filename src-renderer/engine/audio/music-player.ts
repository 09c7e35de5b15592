import { scheduleScore, type Score } from './tune.ts'

/** Notes are handed over this far ahead, so that a slow frame does not make the tune stumble. */
const AHEAD_SECONDS = 1.2
const TOP_UP_MS = 300
const FADE_SECONDS = 0.04

/** Plays a score from a place in it. The returned function stops it and gives the place reached. */
export function playScore(score: Score, bus: AudioNode, from: number): () => number {
  const { context } = bus
  const fader = new GainNode(context)
  fader.connect(bus)
  const origin = context.currentTime + 0.08 - from
  let scheduled = from

  function topUp(): void {
    const now = context.currentTime - origin
    scheduleScore(score, fader, origin, Math.max(scheduled, now), now + AHEAD_SECONDS)
    scheduled = now + AHEAD_SECONDS
  }

  topUp()
  const timer = setInterval(topUp, TOP_UP_MS)
  return () => {
    clearInterval(timer)
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS)
    setTimeout(() => fader.disconnect(), FADE_SECONDS * 10_000)
    return Math.max(from, context.currentTime - origin) % score.seconds
  }
}
