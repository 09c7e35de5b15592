// One child's documents, which are stored together: their details, their access choices and their activities.
import * as v from 'valibot'
import { AccessChoicesSchema } from '../access.ts'
import { checksOf, daysOf, recordOf, savesOf, weeksOf } from './activity-views.ts'
import { ActivitiesSchema, mergeActivities } from './activity.ts'
import { edit, editedSchema, mergeEdited } from './edited.ts'
import { RandomIdSchema } from './ids.ts'
import {
  GrownUpChoicesSchema,
  passwordFrom,
  ProfileSchema,
  type GrownUpChoices,
  type Listing,
  type Player,
  type Profile,
} from './player.ts'

const DetailsSchema = v.object({
  ...v.omit(ProfileSchema, ['access']).entries,
  ...GrownUpChoicesSchema.entries,
  listedAs: v.nullable(v.string()),
})
type Details = v.InferOutput<typeof DetailsSchema>

export const PlayerDocumentsSchema = v.object({
  id: RandomIdSchema,
  /** Their ids on other stations, once a teacher has confirmed that they are the same child. */
  aliases: v.array(RandomIdSchema),
  details: editedSchema(DetailsSchema),
  access: editedSchema(AccessChoicesSchema),
  activities: ActivitiesSchema,
})
export type PlayerDocuments = v.InferOutput<typeof PlayerDocumentsSchema>

export const idsOf = ({ id, aliases }: Pick<Listing, 'id' | 'aliases'>) => [id, ...aliases]

/** `secret` is another random id, from which their picture password is drawn. */
export const newPlayer = (
  id: string,
  secret: string,
  { access, ...profile }: Profile,
  more: Partial<Details> = {},
): PlayerDocuments => ({
  id,
  aliases: [],
  details: {
    values: {
      ...profile,
      familyName: '',
      classId: null,
      password: passwordFrom(secret),
      assignment: null,
      thinkingTime: false,
      dailyMinutes: null,
      listedAs: null,
      ...more,
    },
    stamps: {},
  },
  access: { values: access, stamps: {} },
  activities: {},
})

export const withEdits = (
  before: PlayerDocuments,
  { access = before.access.values, ...changed }: Partial<Profile & GrownUpChoices>,
  now: number,
): PlayerDocuments => ({
  ...before,
  details: edit(before.details, { ...before.details.values, ...changed }, now),
  access: edit(before.access, access, now),
})

/** The first one's id stays the one that they are filed under. */
export const mergePlayers = (ours: PlayerDocuments, theirs: PlayerDocuments): PlayerDocuments => ({
  id: ours.id,
  aliases: [...new Set([...ours.aliases, ...idsOf(theirs)])].filter((id) => id !== ours.id).sort(),
  details: mergeEdited(ours.details, theirs.details),
  access: mergeEdited(ours.access, theirs.access),
  activities: mergeActivities(ours.activities, theirs.activities),
})

/** Gives the id that a class is shown under, or null if it has gone. */
export type ClassFinder = (classId: string | null) => string | null

export function listingOfDocuments({ id, aliases, details }: PlayerDocuments): Listing {
  const { listedAs, name, picture, grade, familyName, classId, dailyMinutes } = details.values
  return { id, aliases, listedAs, name, picture, grade, familyName, classId, dailyMinutes }
}

export function playerOf(
  { id, aliases, details, access, activities }: PlayerDocuments,
  classOf: ClassFinder,
): Player {
  const { values } = details
  return {
    id,
    aliases,
    listedAs: values.listedAs,
    profile: v.parse(ProfileSchema, { ...values, access: access.values }),
    grownUpChoices: v.parse(GrownUpChoicesSchema, { ...values, classId: classOf(values.classId) }),
    days: daysOf(activities),
    weeks: weeksOf(activities),
    learning: recordOf(activities),
    checks: checksOf(activities),
    games: savesOf(activities),
  }
}
