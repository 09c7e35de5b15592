// A clock about the origin. Its dial has a radius of 90.
import { elapsedOn, type Clock } from '#shared/learning/figures/manipulatives/clock.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { Label } from '../kit/label.tsx'
import { At, Disc, Face } from '../kit/pieces.tsx'

const DIAL = 90

export const HANDS = {
  shortHand: { length: 50, width: 6, paint: 'berry' },
  longHand: { length: 87, width: 3.6, paint: 'blue' },
} as const
export type Hand = keyof typeof HANDS

export const outerRadius = ({ showsMinutes }: Clock) => DIAL + (showsMinutes ? 27 : 13)

const place = (minute: number, radius: number) => ({
  x: radius * Math.sin((minute * Math.PI) / 30),
  y: -radius * Math.cos((minute * Math.PI) / 30),
})

/** Whole hours tint the dial, and the minutes left over are a slice of it. */
function Elapsed({ clock }: { clock: Clock }) {
  const elapsed = elapsedOn(clock)
  const minutes = elapsed % 60
  const [from, to] = [place(clock.minute - minutes, DIAL), place(clock.minute, DIAL)]
  const arc = `A${DIAL} ${DIAL} 0 ${Number(Math.abs(minutes) > 30)} ${Number(minutes > 0)} ${to.x} ${to.y}`
  return (
    <g data-paint="green">
      {Math.abs(elapsed) >= 60 && <circle r={DIAL} fill="#ddf7cd" />}
      <path d={`M0 0L${from.x} ${from.y}${arc}z`} fill="#a3e88f" />
      <path class="model-stroke" d={`M0 0L${from.x} ${from.y}`} stroke-width={3} stroke-dasharray="1 6" />
    </g>
  )
}

function HandView({ hand, turn, held }: { hand: Hand; turn: number; held: boolean }) {
  const { length, width, paint } = HANDS[hand]
  const neck = 2.8 * width - length
  return (
    <At x={0} y={0} turn={turn} held={held}>
      <path
        data-paint={paint}
        class="model-face"
        d={`M0 ${-length}L${width + 4} ${neck}H${width}V0H${-width}V${neck}H${-width - 4}z`}
      />
    </At>
  )
}

/** `wound` is the time in minutes, however many times the hands have gone round. */
export function ClockFace({ clock, wound, held }: { clock: Clock; wound: number; held: boolean }) {
  return (
    <>
      <Disc radius={outerRadius(clock) - 3} paint={clock.showsMinutes ? 'blue' : 'orange'} />
      <circle r={DIAL} fill="white" stroke="var(--ink)" stroke-width={1.5} />
      {clock.since && <Elapsed clock={clock} />}
      {run(0, 60).map((minute) => (
        <path
          key={minute}
          d={`M0 ${2 - DIAL}v${minute % 5 === 0 ? 6 : 3.5}`}
          transform={`rotate(${minute * 6})`}
          stroke="var(--ink)"
          stroke-width={minute % 5 === 0 ? 3 : 1.5}
        />
      ))}
      {clock.showsMinutes &&
        run(0, 12, 5).map((minute) => (
          <Label
            key={minute}
            text={String(minute).padStart(2, '0')}
            {...place(minute, DIAL + 12)}
            size={16}
          />
        ))}
      <HandView hand="longHand" turn={wound * 6} held={held} />
      <HandView hand="shortHand" turn={wound / 2} held={held} />
      {/* Over the hands, so that the long one never hides the number that it points at. */}
      <g stroke="white" stroke-width={9} paint-order="stroke">
        {run(1, 12).map((hour) => (
          <Label key={hour} text={String(hour)} {...place(hour * 5, 64)} size={22} />
        ))}
      </g>
      <Disc radius={13} paint="sun">
        <Face size={17} />
      </Disc>
    </>
  )
}
