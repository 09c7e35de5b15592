// Opens a level of Number Mountain, with numbers for this child.
import { VERDICT_SOUNDS } from '#quiz/sounds.ts'
import type { Level } from '../level.ts'
import type { Climber } from '../parts.ts'
import { deal } from './deal.ts'
import { MachineDesk } from './machine-desk.ts'
import { MachineButtons, MachineTray } from './machine-tray.tsx'
import { MachineViews } from './machine-views.tsx'
import { withNumbers } from './solve.ts'

export function climb(play: Climber, level: Level): void {
  const { questions, play: sound } = play.context
  const dealt = deal(level, questions.taskGrade(), play.random)
  play.enterLevel(withNumbers(level, dealt), (trip) => {
    const desk = new MachineDesk(trip, dealt, questions, (verdict) =>
      sound(VERDICT_SOUNDS[verdict === 'right' ? 'right' : 'wrong']),
    )
    return {
      hear: (event) => desk.hear(event),
      mostStars: () => desk.mostStars,
      tap: (point) => desk.tap(point),
      enter: () => desk.showOrConfirm(),
      hasTray: () => desk.open.value !== null,
      OverLevel: () => <MachineViews desk={desk} play={play} />,
      Buttons: () => <MachineButtons desk={desk} play={play} />,
      Tray: ({ camera }) => <MachineTray desk={desk} play={play} camera={camera} />,
      shown: () => ({
        open: desk.open.peek(),
        gates: dealt.numbers.flatMap((each, gate) =>
          each.kind === 'number-gate' ? { gate, sorter: each.sorter, isDown: each.isDown } : [],
        ),
      }),
    }
  })
  // With no tool to place first, nobody can come to harm.
  if (level.solution.length === 0) play.trip.setGoing(true)
}
