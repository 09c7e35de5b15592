// Reads format 1 into documents. The same input always gives the same, so a later copy of it merges with no count doubled.
import * as v from 'valibot'
import { ExampleSchema, RecentAnswerSchema } from '../learning/model/answer.ts'
import { MasterySchema, RULES, type Mastery } from '../learning/model/mastery.ts'
import { laterVersion, type Activities, type Activity } from './activity.ts'
import { ClassSchema, type ClassDocuments } from './classes.ts'
import { CountSchema, DaysSchema } from './days.ts'
import { RandomIdSchema, SlugSchema } from './ids.ts'
import type { Note } from './notes.ts'
import type { PlayerDocuments } from './player-documents.ts'
import { GrownUpChoicesSchema, ProfileSchema } from './player.ts'

const rating = { value: v.number(), evidence: CountSchema, station: RandomIdSchema }
const byStation = <Value>(value: v.GenericSchema<unknown, Value>) => v.record(RandomIdSchema, value)

const SkillSchema = v.object({
  ...rating,
  ...v.pick(MasterySchema, ['proof', 'lately', 'lastAt', 'masteredAt', 'reviews']).entries,
  hardestStepMet: v.boolean(),
})

const MISSES_FOR_HELP = 3

/** Format 1 called a child stuck after three misses in five. That stands until new answers say otherwise. */
function progressOf({
  proof,
  lastAt,
  reviews,
  lately,
  hardestStepMet,
}: v.InferOutput<typeof SkillSchema>): Omit<Mastery, 'lately' | 'masteredAt'> {
  const [shown, isStuck] = [
    Number(hardestStepMet),
    lately.filter((right) => !right).length >= MISSES_FOR_HELP,
  ]
  return {
    proof,
    stepsShown: [shown, shown, shown],
    doubt: isStuck ? RULES.doubt.stuckAt - 1 : 0,
    ...(isStuck && { trouble: 'stuck' }),
    lastAt,
    reviews,
  }
}

const PlayerSchema = v.object({
  id: RandomIdSchema,
  aliases: v.array(RandomIdSchema),
  profile: ProfileSchema,
  care: GrownUpChoicesSchema,
  editedAt: v.number(),
  listedAs: v.nullable(v.string()),
  days: byStation(DaysSchema),
  learning: v.object({
    overall: v.record(v.string(), v.object(rating)),
    skills: v.record(SlugSchema, SkillSchema),
    tallies: v.record(
      SlugSchema,
      byStation(
        v.object({
          asked: CountSchema,
          right: CountSchema,
          misconceptions: v.record(SlugSchema, CountSchema),
          examples: v.record(SlugSchema, ExampleSchema),
        }),
      ),
    ),
    recent: v.array(v.object({ ...RecentAnswerSchema.entries, station: RandomIdSchema })),
  }),
  games: v.record(
    SlugSchema,
    v.object({ save: v.unknown(), settings: v.unknown(), progress: v.optional(v.number(), 0) }),
  ),
})
type Player = v.InferOutput<typeof PlayerSchema>

/** Only to tell things apart. Format 1 gave no ids to answers, nor to saves. */
const nameFor = (value: unknown) =>
  Array.from(JSON.stringify(value))
    .reduce((hash, character) => (hash * 131 + character.charCodeAt(0)) % 68_719_476_731, 0)
    .toString(36)

function activitiesOf({ days, learning, games }: Player): Activities {
  const activities: Activities = {}
  const own = (station: string) => (activities[station] ??= {})
  const add = <Value>(all: Record<string, Note<Value>[]>, about: string, ...notes: Note<Value>[]) =>
    (all[about] ??= []).push(...notes)

  for (const [station, played] of Object.entries(days)) own(station).days = played
  for (const [grade, { value, evidence, station }] of Object.entries(learning.overall))
    add((own(station).overall ??= {}), grade, [evidence, '', value])
  for (const [skill, stored] of Object.entries(learning.skills)) {
    const { value, evidence, station, lately, masteredAt } = stored
    const progress = progressOf(stored)
    const activity: Activity = own(station)
    add((activity.ratings ??= {}), skill, [evidence, '', value])
    add((activity.progress ??= {}), skill, [progress.lastAt, '', progress])
    if (masteredAt !== null) add((activity.stickers ??= {}), skill, [-masteredAt, '', masteredAt])
    for (const [ago, right] of lately.toReversed().entries())
      add((activity.tries ??= {}), skill, [
        progress.lastAt - ago,
        `${station.slice(0, 8)} ${evidence - ago}`,
        right,
      ])
  }
  for (const [skill, tallies] of Object.entries(learning.tallies))
    for (const [station, { asked, right, misconceptions, examples }] of Object.entries(tallies)) {
      const activity = own(station)
      ;(activity.tallies ??= {})[skill] = [asked, right, misconceptions]
      for (const [kind, example] of Object.entries(examples))
        add((activity.examples ??= {}), `${skill} ${kind}`, [asked, '', example])
    }
  let order = -Infinity
  for (const { station, ...answer } of learning.recent)
    add((own(station).answers ??= {}), 'recent', [
      (order = Math.max(order + 1, answer.at)),
      nameFor(answer),
      answer,
    ])
  // Each save stands alone, so that two copies of it both reach the game's own merge.
  for (const [game, { progress, ...data }] of Object.entries(games))
    own(`save-${nameFor([game, data])}`).games = { [game]: [progress, { format: 1, ...data }] }
  return Object.fromEntries(
    Object.entries(activities).map(([writer, activity]) => [writer, laterVersion(activity, {})]),
  )
}

const stamped = (fields: object, stamp: number) =>
  Object.fromEntries(stamp === 0 ? [] : Object.keys(fields).map((field) => [field, stamp]))

export function playerFromFormat1(stored: unknown): PlayerDocuments {
  const player = v.parse(PlayerSchema, stored)
  const { id, aliases, care, editedAt, listedAs, learning } = player
  const { access, focus, language, muted, ...named } = player.profile
  // A child's own choices had no stamp. Any that is not the usual one was made by the time that they last played.
  const chosenAt = Math.max(1, editedAt, ...learning.recent.map(({ at }) => at))
  const chosen = {
    ...(focus !== 'mixed' && { focus }),
    ...(language && { language }),
    ...(muted && { muted }),
  }
  return {
    id,
    aliases,
    details: {
      values: { ...named, focus, language, muted, ...care, listedAs },
      stamps: { ...stamped({ ...named, ...care }, editedAt), ...stamped(chosen, chosenAt) },
    },
    access: { values: access, stamps: stamped(access, chosenAt) },
    activities: activitiesOf(player),
  }
}

export const classesFromFormat1 = (stored: unknown): ClassDocuments =>
  Object.fromEntries(
    v
      .parse(v.array(v.object({ ...ClassSchema.entries, editedAt: v.number() })), stored)
      .map(({ id, editedAt, ...values }) => [id, { values, stamps: stamped(values, editedAt) }]),
  )
