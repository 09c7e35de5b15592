// The calls that look after classes and pupils.
import type { Handlers, Input } from '../../contract.ts'
import { GRADES } from '../../learning/grades.ts'
import { PLAYER_PICTURES } from '../../pictures.ts'
import { checksOf, recordOf, workOf } from '../../documents/activity-views.ts'
import { summaryFrom } from '../../reports/standings.ts'
import { withNothingOwed } from '../visits/allowance.ts'
import { MAX_CLASSES, type SchoolClass } from '../../documents/classes.ts'
import { withDecision } from '../../documents/class-shelf.ts'
import type { ClassDetails } from '../../documents/classes.ts'
import { mapValues } from '../../documents/combine.ts'
import { withDeleted } from '../../documents/deletions.ts'
import { edit, mergeEdited } from '../../documents/edited.ts'
import { listingOfDocuments, playerOf, newPlayer, withEdits } from '../../documents/player-documents.ts'
import { fullName, plainName, USUAL_CHOICES, type Listing } from '../../documents/player.ts'
import { assignmentOf } from '../coursework/work-set.ts'
import type { StationPorts } from '../ports.ts'
import type { Records } from '../storage/records.ts'
import { RefusedError } from '../trouble.ts'

export type Enrolment = Input<'enrol'>['pupils'][number]

const keyOf = (pupil: Pick<Listing, 'name' | 'familyName'>, className: string | null) =>
  `${plainName(fullName(pupil))}/${plainName(className ?? '')}`

/** Those who are not here yet. Each pupil who is accounts for one line, so two may share a name. */
export function notYetEnrolled<Pupil extends Pick<Enrolment, 'name' | 'familyName' | 'className'>>(
  pupils: readonly Pupil[],
  players: readonly Listing[],
  classes: readonly SchoolClass[],
): Pupil[] {
  const here = new Map<string | null, Listing[]>()
  for (const listing of players) {
    const className = classes.find(({ id }) => id === listing.classId)?.name ?? null
    for (const key of new Set([keyOf(listing, className), listing.listedAs]))
      here.set(key, [...(here.get(key) ?? []), listing])
  }
  const claimed = new Set<Listing>()
  return pupils.filter((pupil) => {
    const same = here.get(keyOf(pupil, pupil.className))?.find((listing) => !claimed.has(listing))
    if (same) claimed.add(same)
    return !same
  })
}

/** A child who cannot read finds their picture, so it is the rarest in the class, and never a namesake's. */
function pictureFor(name: string, classmates: readonly Listing[]) {
  const uses = (picture: string) =>
    classmates.reduce(
      (sum, other) => sum + (other.picture !== picture ? 0 : other.name === name ? 100 : 1),
      0,
    )
  return PLAYER_PICTURES.reduce((best, picture) => (uses(picture) < uses(best) ? picture : best))
}

export function registerHandlers(records: Records, ports: StationPorts) {
  const { secrets } = ports
  const inClass = (classId: string | null) =>
    records.station.players.filter((listing) => listing.classId === classId)
  const named = (name: string) =>
    records.station.classes.find((each) => plainName(each.name) === plainName(name))
  const idsIn = (classId: string | null) => inClass(classId).map(({ id }) => id)

  /** Gives their ids. */
  function addClasses(classes: readonly Omit<SchoolClass, 'id'>[]): string[] {
    const { classDocuments, classes: shown } = records.station
    if (shown.length + classes.length > MAX_CLASSES) throw new RefusedError('station-full')
    const added = classes.map((values) => {
      // Work set at once must win over a class of the same name that another laptop has only imported.
      const details = edit({ values: { ...values, assignment: null }, stamps: {} }, values, ports.now())
      return [secrets.randomId(), details] as const
    })
    records.changeStation({ classDocuments: { ...classDocuments, ...Object.fromEntries(added) } })
    return added.map(([id]) => id)
  }

  /** Every document that is shown as this class takes the edit. */
  function editClass(classId: string, change: (before: ClassDetails) => Partial<ClassDetails>): void {
    const { classDocuments, idsOfClass } = records.station
    const ids = idsOfClass(classId)
    const [first, ...others] = ids.flatMap((each) => classDocuments[each] ?? [])
    if (!first) return
    const before = others.reduce(mergeEdited, first)
    const edited = edit(before, { ...before.values, ...change(before.values) }, ports.now())
    records.changeStation({
      classDocuments: mapValues(classDocuments, (details, each) => (ids.includes(each) ? edited : details)),
    })
  }

  return {
    register() {
      const { classes, players, damagedPlayers, lost } = records.station
      return { classes, players, damagedPlayers, lost }
    },
    forgetLoss() {
      records.forgetLoss()
      return null
    },
    loadPlayer: ({ id }) => records.player(id),
    loadClass: ({ classId }) =>
      records.fromFiles(idsIn(classId), (file) => ({
        ...playerOf(file, records.station.classOf),
        games: {},
      })),
    summarize: ({ ids }) =>
      records.fromFiles(ids, (file) => {
        const listing = listingOfDocuments(file)
        const set = assignmentOf(records, file)
        const summary = summaryFrom(
          { ...listing, classId: records.station.classOf(listing.classId) },
          recordOf(file.activities),
        )
        const work = set && { assignment: set.assignment, ...workOf(file.activities, set.stamp) }
        return { ...summary, checks: checksOf(file.activities), ...(work && { work }) }
      }),
    enrol({ pupils, evenIfHere }) {
      const { players, classes } = records.station
      const newcomers = evenIfHere ? pupils : notYetEnrolled(pupils, players, classes)
      records.needRoomFor(newcomers.length)
      const unknown = newcomers.flatMap(({ className }) => (className && !named(className) ? className : []))
      const spellings = new Map(unknown.toReversed().map((name) => [plainName(name), name]))
      addClasses(Array.from(spellings.values(), (name) => ({ name, assignment: null })))
      for (const pupil of newcomers) {
        const { name, familyName, grade, className } = pupil
        const classId = className ? (named(className)?.id ?? null) : null
        const picture = pictureFor(name, inClass(classId).slice(-4 * PLAYER_PICTURES.length))
        const profile = {
          name,
          picture,
          grade,
          ...USUAL_CHOICES,
        }
        const listedAs = keyOf(pupil, className)
        records.putPlayer(
          newPlayer(secrets.randomId(), secrets.randomId(), profile, { familyName, classId, listedAs }),
        )
      }
      return { added: newcomers.length }
    },
    async editPlayer({ id, profile, grownUpChoices: { goals: _setApart, ...grownUpChoices } }) {
      const { classOf } = records.station
      const { classId, dailyMinutes } = grownUpChoices
      if (classId && !classOf(classId)) throw new RefusedError('malformed')
      await records.changePlayer(id, (before) => {
        const was = before.details.values
        // Another id for the class that they are already in is no edit.
        const stays = classOf(was.classId) === classOf(classId) && { classId: was.classId }
        return {
          ...withEdits(before, { ...profile, ...grownUpChoices, ...stays }, ports.now()),
          // A new limit is how a grown-up lets off a child whom a wrong clock has charged for days to come.
          allowance: dailyMinutes === was.dailyMinutes ? before.allowance : withNothingOwed(before.allowance),
        }
      })
      return null
    },
    deletePlayer({ id }) {
      records.deletePlayer(id, 'everywhere')
      return null
    },
    putClass({ id, name, assignment }) {
      const { classes, classOf } = records.station
      const shown = classes.find((each) => each.id === classOf(id))
      if (![undefined, shown].includes(named(name))) throw new RefusedError('class-name-taken')
      if (!shown) return { id: addClasses([{ name, assignment }])[0] ?? '' }
      editClass(shown.id, () => ({ name, assignment }))
      return { id: shown.id }
    },
    shelve({ classId, entry }) {
      editClass(classId, ({ shelf = [] }) => ({ shelf: withDecision(shelf, entry) }))
      return null
    },
    async promoteClass({ classId }) {
      await records.fromFiles(idsIn(classId), (file) => {
        const grade = GRADES[GRADES.indexOf(file.details.values.grade) + 1]
        if (grade) records.putPlayer(withEdits(file, { grade }, ports.now()))
      })
      return null
    },
    deleteClass({ classId, withPupils }) {
      const damaged = records.station.damagedPlayers.filter((each) => each.classId === classId)
      if (withPupils)
        for (const { id } of [...inClass(classId), ...damaged]) records.deletePlayer(id, 'everywhere')
      const { classDocuments, deletions, idsOfClass } = records.station
      const ids = idsOfClass(classId)
      records.changeStation({
        classDocuments: Object.fromEntries(
          Object.entries(classDocuments).filter(([id]) => !ids.includes(id)),
        ),
        deletions: withDeleted(deletions, ids),
      })
      return null
    },
    setRotation(rotation) {
      const ids = new Set(records.station.players.map(({ id }) => id))
      records.changeStation({
        rotation: rotation && { ...rotation, waiting: rotation.waiting.filter((id) => ids.has(id)) },
      })
      return null
    },
  } satisfies Partial<Handlers>
}
