import * as v from 'valibot'
import { AccessChoicesSchema } from '../access.ts'
import { LanguageSchema } from '../text/language.ts'
import { FocusSchema, GradeSchema } from '../learning/grades.ts'
import { STATUSES } from '../learning/model/mastery.ts'
import { LearnerRecordSchema } from '../learning/model/record.ts'
import { COUNTING_PICTURES, PLAYER_PICTURES } from '../pictures.ts'
import { createRandom } from '../random.ts'
import { CheckResultSchema, GoalSchema, RESULTS_KEPT } from './check-result.ts'
import { DaysSchema } from './days.ts'
import { SaveCopiesSchema } from './game-save.ts'
import { SlugSchema, RandomIdSchema } from './ids.ts'
import { MinutesSchema } from '../station/settings.ts'

/** For a name typed on the screen. One from a class list may be longer. */
export const MAX_NAME_LENGTH = 24
export const MAX_LISTED_NAME_LENGTH = 80

const TextSchema = v.pipe(v.string(), v.trim(), v.maxLength(MAX_LISTED_NAME_LENGTH), v.regex(/^\P{Cc}*$/u))
export const NameSchema = v.pipe(TextSchema, v.nonEmpty())

/** What a child chooses. */
export const ProfileSchema = v.object({
  name: NameSchema,
  picture: v.picklist(PLAYER_PICTURES),
  grade: GradeSchema,
  focus: FocusSchema,
  /** Null follows the station. */
  language: v.nullable(LanguageSchema),
  muted: v.boolean(),
  access: AccessChoicesSchema,
})
export type Profile = v.InferOutput<typeof ProfileSchema>

/** Until the child chooses otherwise. */
export const USUAL_CHOICES = { focus: 'mixed', language: null, muted: false, access: {} } as const

export const SkillsSchema = v.object({
  skills: v.pipe(v.array(SlugSchema), v.nonEmpty(), v.maxLength(300)),
  /** Of the times tables and their divisions, only these. */
  tables: v.optional(
    v.pipe(
      v.array(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(10))),
      v.nonEmpty(),
      v.maxLength(9),
    ),
  ),
})
export type SkillsAssigned = v.InferOutput<typeof SkillsSchema>

/** The ids of a teacher's own lists. */
export const SetsSchema = v.object({ sets: v.pipe(v.array(RandomIdSchema), v.nonEmpty()) })

export const AssignmentSchema = v.union([v.object({ focus: FocusSchema }), SkillsSchema, SetsSchema])
export type Assignment = v.InferOutput<typeof AssignmentSchema>

export const PASSWORD_LENGTH = 3
export const PasswordSchema = v.pipe(v.array(v.picklist(COUNTING_PICTURES)), v.length(PASSWORD_LENGTH))
export type Password = v.InferOutput<typeof PasswordSchema>

/** What only a grown-up sets. */
export const GrownUpChoicesSchema = v.object({
  familyName: TextSchema,
  classId: v.nullable(RandomIdSchema),
  password: PasswordSchema,
  /** Null follows the class. */
  assignment: v.nullable(AssignmentSchema),
  thinkingTime: v.boolean(),
  dailyMinutes: v.nullable(MinutesSchema),
  /** By series of checks. */
  goals: v.optional(v.pipe(v.record(RandomIdSchema, GoalSchema), v.maxEntries(RESULTS_KEPT))),
})
export type GrownUpChoices = v.InferOutput<typeof GrownUpChoicesSchema>

/** A child as they are shown, worked out from their documents. */
export const PlayerSchema = v.object({
  id: RandomIdSchema,
  aliases: v.array(RandomIdSchema),
  profile: ProfileSchema,
  grownUpChoices: GrownUpChoicesSchema,
  /** Their name and class as a class list had them, so that it finds them after a rename or move. */
  listedAs: v.nullable(v.string()),
  days: DaysSchema,
  weeks: v.record(SlugSchema, v.array(v.tuple([v.number(), v.picklist(STATUSES)]))),
  learning: LearnerRecordSchema,
  /** Oldest first. */
  checks: v.array(CheckResultSchema),
  games: v.record(SlugSchema, SaveCopiesSchema),
})
export type Player = v.InferOutput<typeof PlayerSchema>

/** A player's line in the station's index. */
export const ListingSchema = v.object({
  id: RandomIdSchema,
  aliases: PlayerSchema.entries.aliases,
  listedAs: PlayerSchema.entries.listedAs,
  ...v.pick(ProfileSchema, ['name', 'picture', 'grade']).entries,
  ...v.pick(GrownUpChoicesSchema, ['familyName', 'classId', 'dailyMinutes']).entries,
})
export type Listing = v.InferOutput<typeof ListingSchema>

/** As much of a player as other children see. */
export const PlayerCardSchema = v.object({
  id: RandomIdSchema,
  name: v.string(),
  picture: ProfileSchema.entries.picture,
  classId: GrownUpChoicesSchema.entries.classId,
})
export type PlayerCard = v.InferOutput<typeof PlayerCardSchema>

export const passwordFrom = (randomId: string): Password =>
  createRandom(parseInt(randomId.slice(0, 7), 16))
    .shuffle(COUNTING_PICTURES)
    .slice(0, PASSWORD_LENGTH)

export const listingOf = ({ id, aliases, listedAs, profile, grownUpChoices }: Player): Listing => ({
  id,
  aliases,
  listedAs,
  name: profile.name,
  picture: profile.picture,
  grade: profile.grade,
  familyName: grownUpChoices.familyName,
  classId: grownUpChoices.classId,
  dailyMinutes: grownUpChoices.dailyMinutes,
})

type Named = Pick<Listing, 'name' | 'familyName'>

export const fullName = ({ name, familyName }: Named) => `${name} ${familyName}`.trim()

/** A first name and an initial. */
export function cardOf({ id, name, familyName, picture, classId }: Listing): PlayerCard {
  const [initial] = /\p{L}\p{M}*/u.exec(familyName) ?? []
  return { id, picture, classId, name: initial ? `${name} ${initial.toUpperCase()}.` : name }
}

/** The same for `José  O’Neil` and `JOSE O'NEIL`. Only Latin accents go: in other scripts a mark makes another name. */
export const plainName = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’`.]/g, '')
    .replace(/[\s-]+/g, ' ')
    .trim()
    .toLowerCase()
