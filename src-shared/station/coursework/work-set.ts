// What has been set for a child: their assignment, the lists in it, and any check that they have yet to finish.
import type { Terms } from '../../contract.ts'
import { checksOf } from '../../documents/activity-views.ts'
import { onlyCoursework, shownOf, type Check, type Coursework } from '../../documents/coursework.ts'
import { idsOf, type PlayerDocuments } from '../../documents/player-documents.ts'
import { cardOf, type Assignment } from '../../documents/player.ts'
import type { Records } from '../storage/records.ts'

type Whose = Pick<PlayerDocuments, 'id' | 'aliases' | 'details'>

const setsIn = (assignment: Assignment | null) => (assignment && 'sets' in assignment ? assignment.sets : [])

/** Their own, or else their class's. Its stamp changes whenever it does, so answers are counted under that. */
export function assignmentOf({ station }: Records, { details }: Pick<PlayerDocuments, 'details'>) {
  const { assignment, classId } = details.values
  if (assignment) return { assignment, stamp: details.stamps['assignment'] ?? 0 }
  const shown = station.classes.find(({ id }) => id === station.classOf(classId))
  return shown?.assignment ? { assignment: shown.assignment, stamp: station.assignedAt(shown.id) } : null
}

/** An assignment whose lists have all been deleted is none. */
export function withItsSets(
  { coursework }: Records,
  assignment: Assignment | null,
): Pick<Terms, 'assignment' | 'sets'> {
  const wanted = setsIn(assignment)
  if (wanted.length === 0) return { assignment }
  const sets = shownOf(coursework.value.sets).filter(({ id }) => wanted.includes(id))
  return sets.length > 0 ? { assignment, sets } : { assignment: null }
}

export function isCheckFor({ station }: Records, check: Check, player: Whose): boolean {
  if (check.pupils) return idsOf(player).some((id) => check.pupils?.includes(id))
  const shown = station.classOf(check.classId)
  // A class that has gone has nobody in it.
  return (
    (shown !== null || check.classId === null) && shown === station.classOf(player.details.values.classId)
  )
}

export function checkDue(records: Records, player: PlayerDocuments): Pick<Terms, 'check'> {
  const open = shownOf(records.coursework.value.checks)
    .filter((check) => check.isOpen && isCheckFor(records, check, player))
    .sort((a, b) => a.madeAt - b.madeAt)
  const results = open.length > 0 ? checksOf(player.activities) : []
  const [due] = open.flatMap((check) => {
    const {
      isDone = false,
      answers = [],
      seconds = 0,
    } = results.find((each) => each.check === check.id) ?? {}
    return isDone ? [] : { ...check, pupils: null, answered: answers.length, seconds }
  })
  return due ? { check: due } : {}
}

/** What their teacher has approved, by those who are still in the class. */
export function shelfFor({ station }: Records, { details }: Whose): Pick<Terms, 'shelf'> {
  const shown = station.classes.find(({ id }) => id === station.classOf(details.values.classId))
  if (!shown) return {}
  const shelf = (shown.shelf ?? []).flatMap(({ game, code, maker, isShown }) => {
    const pupil =
      isShown && station.players.find((each) => each.classId === shown.id && idsOf(each).includes(maker))
    return pupil ? { game, code, makerName: cardOf(pupil).name } : []
  })
  return { shelf }
}

/** All that these children could be asked, which is all that their devices are sent. */
export function courseworkFor(records: Records, players: readonly Whose[]): Coursework {
  const all = records.coursework.value
  const isWanted = (check: Check) =>
    check.isOpen && players.some((player) => isCheckFor(records, check, player))
  const ids = new Set([
    ...players.flatMap((player) => setsIn(assignmentOf(records, player)?.assignment ?? null)),
    ...shownOf(all.checks).flatMap((check) => (isWanted(check) ? check.id : [])),
  ])
  return onlyCoursework(all, (id) => ids.has(id))
}
