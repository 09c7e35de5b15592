// What the calls about lists and checks do.
import type { Handlers } from '../../contract.ts'
import { afterChecking } from '../../documents/activity-changes.ts'
import { checksOf } from '../../documents/activity-views.ts'
import { IN_A_CHECK } from '../../documents/check-result.ts'
import { mapValues } from '../../documents/combine.ts'
import { COURSEWORK_LIMITS, onlyCoursework, shownOf } from '../../documents/coursework.ts'
import { withDeleted } from '../../documents/deletions.ts'
import { edit } from '../../documents/edited.ts'
import { withEdits } from '../../documents/player-documents.ts'
import type { Linking } from '../linking.ts'
import type { StationPorts } from '../ports.ts'
import type { Records } from '../storage/records.ts'
import { RefusedError } from '../trouble.ts'
import type { Visits } from '../visits/visits.ts'
import { isCheckFor } from './work-set.ts'

export function courseworkHandlers(records: Records, visits: Visits, linking: Linking, ports: StationPorts) {
  const file = records.coursework

  const checksOpened = (isOpen: boolean, isMeant: (id: string, series: string) => boolean) =>
    mapValues(file.value.checks, (check, id) =>
      isMeant(id, check.values.series) ? edit(check, { ...check.values, isOpen }, ports.now()) : check,
    )

  return {
    coursework: () => ({ sets: shownOf(file.value.sets), checks: shownOf(file.value.checks) }),
    putSet({ id: given, ...values }) {
      linking.needOwnRegister()
      const before = file.value.sets[given ?? '']
      const id = given && before ? given : ports.secrets.randomId()
      const sets = {
        ...file.value.sets,
        [id]: before ? edit(before, values, ports.now()) : { values, stamps: {} },
      }
      const [size, sizeBefore] = [JSON.stringify(sets).length, JSON.stringify(file.value.sets).length]
      if (size > Math.max(sizeBefore, COURSEWORK_LIMITS.allSets)) throw new RefusedError('coursework-full')
      file.change({ sets })
      return { id }
    },
    addCheck({ series, ...check }) {
      linking.needOwnRegister()
      if (Object.keys(file.value.checks).length >= COURSEWORK_LIMITS.checks)
        throw new RefusedError('coursework-full')
      const id = ports.secrets.randomId()
      // A repeat is the later of its series, whatever the clock has done.
      const madeAt = Math.max(
        ports.now(),
        ...shownOf(file.value.checks).map((other) => (other.series === series ? other.madeAt + 1 : 0)),
      )
      const values = { ...check, series: series ?? id, madeAt, isOpen: true }
      file.change({
        checks: { ...checksOpened(false, (_, other) => other === series), [id]: { values, stamps: {} } },
      })
      return { id }
    },
    async setGoals({ id, goals }) {
      linking.needOwnRegister(id)
      await records.changePlayer(id, (before) => withEdits(before, { goals }, ports.now()))
      return null
    },
    openCheck({ id, isOpen }) {
      linking.needOwnRegister()
      file.change({ checks: checksOpened(isOpen, (other) => other === id) })
      return null
    },
    deleteCoursework({ id }) {
      linking.needOwnRegister()
      // The id of a child or a class must not be deleted by this way.
      if (!file.value.sets[id] && !file.value.checks[id]) return null
      file.change(onlyCoursework(file.value, (other) => other !== id))
      records.changeStation({ deletions: withDeleted(records.station.deletions, [id]) })
      return null
    },
    async answerCheck({ id, check: checkId, answer, seconds, hadExtraTime, isTimeUp }) {
      visits.needSignedIn(id)
      const player = await records.playerFile(id)
      const check = shownOf(file.value.checks).find((each) => each.id === checkId)
      const before = checksOf(player.activities).find((each) => each.check === checkId)
      const answered = before?.answers ?? []
      if (!check || !isCheckFor(records, check, player) || before?.isDone) return null
      if (answer && answer.at !== answered.length) return null
      const answers: typeof answered = answer ? [...answered, [answer.given, answer.right]] : answered
      const { series, name, minutes, asked } = check
      const moment = visits.momentFor(id)
      const result = {
        check: checkId,
        series,
        name,
        minutes,
        day: moment.today,
        of: asked.length,
        answers,
        seconds: Math.max(seconds, before?.seconds ?? 0),
        hadExtraTime,
        isDone: answers.length >= asked.length || (isTimeUp && minutes !== null),
      }
      await records.changePlayer(id, ({ activities }) => ({
        activities: afterChecking(activities, result, moment),
      }))
      const [question = '', expected = ''] = asked[answered.length] ?? []
      if (answer)
        await linking.links?.answered(id, {
          ...answer,
          skill: IN_A_CHECK,
          question,
          expected,
          misconception: null,
        })
      return null
    },
  } satisfies Partial<Handlers>
}
