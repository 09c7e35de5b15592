// Every call that the page may make, on either host.
import * as v from 'valibot'
import { PackFaultSchema, PackSchema } from './text/packs/pack.ts'
import { AboutSchema, LanguageSchema } from './text/language.ts'
import { AnswerSchema } from './learning/model/answer.ts'
import { GradeSchema } from './learning/grades.ts'
import { SummarySchema } from './reports/standings.ts'
import { ShelfEntrySchema, ShelvedSchema } from './documents/class-shelf.ts'
import { ClassSchema, RotationSchema } from './documents/classes.ts'
import { DamagedPlayerSchema } from './station/players/damaged-players.ts'
import { QuestionSetSchema } from './documents/coursework.ts'
import { CheckDueSchema, guardedCourseworkCalls, openCourseworkCalls } from './station/coursework/calls.ts'
import { CountSchema } from './documents/days.ts'
import { SlugSchema, RandomIdSchema } from './documents/ids.ts'
import type { Outside } from './station/outside.ts'
import { PinSchema, RecoveryCodeSchema } from './station/auth/pin.ts'
import {
  AssignmentSchema,
  GrownUpChoicesSchema,
  ListingSchema,
  NameSchema,
  PasswordSchema,
  PlayerCardSchema,
  PlayerSchema,
  ProfileSchema,
} from './documents/player.ts'
import { PolicyMistakeSchema } from './station/policy/policy.ts'
import { MinutesSchema, SettingsSchema } from './station/settings.ts'
import { LossSchema, ScoreSchema } from './station/storage/station-file.ts'
import { DeliverySchema, RefusalSchema, TroubleSchema } from './station/trouble.ts'
import { TotalsSchema } from './station/visits/visits-file.ts'
import { guardedLinkCalls, openLinkCalls } from './sync/link-calls.ts'
import { UpdateStatusSchema } from './updates.ts'
import { GameDataSchema } from './documents/game-save.ts'

/** Characters of JSON. It keeps a player's file bounded, whatever a game tries to save. */
export const MAX_CALL_SIZE = 64_000
export const MAX_BACKUP_SIZE = 150_000_000
/** Room for the largest backup, with its quotation marks escaped. */
export const MAX_GUARDED_CALL_SIZE = 2 * MAX_BACKUP_SIZE
export const LONGEST_SPEECH = 600

const nothing = v.null()
const id = RandomIdSchema
const game = SlugSchema
const classId = v.nullable(RandomIdSchema)
/** A name alone, never a path. */
const fileName = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,119}\.(csv|json|pdf)$/u))

const OverviewSchema = v.object({
  settings: SettingsSchema,
  hasPin: v.boolean(),
  /** It went with the station's files, and nothing opens the gate until it has been cleared. */
  isPinLost: v.optional(v.boolean()),
  /** How many players' files are in an older format. */
  toMigrate: v.optional(CountSchema),
  /** It has joined a class, or IT's settings file says that it is to. */
  isLinked: v.optional(v.boolean()),
  /** The keys of the machine-wide settings that are in force, and of those that a teacher has set from her own station. */
  locked: v.array(v.string()),
  /** Those of them that are the teacher's alone. */
  lockedByTeacher: v.optional(v.array(v.string())),
  policyMistakes: v.array(PolicyMistakeSchema),
  packs: v.optional(
    v.array(v.object({ ...AboutSchema.entries, isByPolicy: v.boolean(), edition: CountSchema })),
  ),
  refusedPacks: v.optional(v.array(v.object({ file: v.string(), fault: PackFaultSchema }))),
  doors: v.object({ saved: v.boolean(), new: v.boolean(), guest: v.boolean(), needGrownUp: v.boolean() }),
  players: v.array(PlayerCardSchema),
  classes: v.array(v.pick(ClassSchema, ['id', 'name'])),
  rotation: v.nullable(v.pick(RotationSchema, ['game', 'waiting'])),
})

/** What grown-ups have set for one visit. */
const TermsSchema = v.object({
  secondsLeft: v.nullable(v.number()),
  secondsInAll: v.nullable(v.number()),
  /** The only game on offer, in a rotation. */
  game: v.nullable(game),
  assignment: v.nullable(AssignmentSchema),
  /** The lists that are in it, if any. */
  sets: v.optional(v.array(QuestionSetSchema)),
  check: v.optional(CheckDueSchema),
  /** What classmates have made. Only a child in a class has one. */
  shelf: v.optional(v.array(ShelvedSchema)),
  thinkingTime: v.boolean(),
})
const SignedInSchema = v.object({
  card: PlayerCardSchema,
  ...v.pick(PlayerSchema, ['profile', 'learning', 'games']).entries,
})
const CompanionSchema = v.object({ player: SignedInSchema, terms: TermsSchema })
/** Where a child is, and all of a guest. The station holds it in memory alone, for a page that has crashed. */
const PlaceSchema = v.object({
  game: v.nullable(game),
  guest: v.nullable(SignedInSchema),
  reopened: v.record(game, CountSchema),
})
const GateSchema = v.object({ open: v.boolean(), waitSeconds: v.number() })
const ScoreTableSchema = v.array(v.object({ player: PlayerCardSchema, score: ScoreSchema }))

/** Where the page failed, without the error's message: that could quote a child's name. */
const FaultSchema = v.object({
  kind: v.pipe(v.string(), v.regex(/^[A-Za-z]{0,35}Error$/)),
  frames: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[\w.-]{1,80}:\d+:\d+$/))), v.maxLength(10)),
})

const openCalls = {
  ...openLinkCalls,
  ...openCourseworkCalls,
  overview: { input: nothing, output: OverviewSchema },
  createPlayer: { input: ProfileSchema, output: v.object({ id }) },
  /** With no id, as a guest. Their grade is for a library's counts. */
  beginVisit: {
    input: v.object({
      id: v.nullable(id),
      password: v.nullable(PasswordSchema),
      grade: v.optional(GradeSchema),
    }),
    output: v.object({ player: v.nullable(SignedInSchema), terms: TermsSchema }),
  },
  /** A saved player plays beside whoever's visit it is. */
  joinVisit: { input: v.object({ id, password: v.nullable(PasswordSchema) }), output: CompanionSchema },
  /** A signed-in child afresh, with whatever has come from other stations. */
  visitNow: {
    input: v.object({ id }),
    output: v.object({
      player: SignedInSchema,
      terms: v.pick(TermsSchema, ['assignment', 'sets', 'check', 'shelf', 'thinkingTime']),
    }),
  },
  passTime: {
    input: v.object({
      seconds: v.pipe(CountSchema, v.maxValue(60)),
      game: v.nullable(game),
      companion: v.optional(id),
    }),
    output: nothing,
  },
  keepPlace: { input: PlaceSchema, output: nothing },
  resumeVisit: {
    input: nothing,
    output: v.nullable(v.object({ ...CompanionSchema.entries, place: PlaceSchema })),
  },
  /** Nobody has touched the screen for a while. */
  rest: { input: nothing, output: nothing },
  endVisit: { input: nothing, output: nothing },
  callNext: { input: v.object({ later: v.boolean() }), output: nothing },
  changeProfile: { input: v.object({ id, profile: ProfileSchema }), output: nothing },
  saveGame: {
    input: v.object({ id, game, data: GameDataSchema, merged: v.optional(v.array(v.string()), []) }),
    output: nothing,
  },
  recordAnswer: { input: v.object({ id, answer: AnswerSchema }), output: nothing },
  postScore: { input: v.object({ id, game, score: ScoreSchema }), output: nothing },
  scores: { input: v.object({ game, grade: GradeSchema }), output: ScoreTableSchema },
  /** Which of these the host can `speak`, for where the page has no voice of its own. */
  canSpeak: { input: v.pipe(v.array(LanguageSchema), v.maxLength(40)), output: v.array(LanguageSchema) },
  packMessages: { input: v.object({ language: LanguageSchema }), output: PackSchema.entries.messages },
  /** Gives a WAV file in base 64, or null if it could not be made. */
  speak: {
    input: v.object({
      text: v.pipe(v.string(), v.maxLength(LONGEST_SPEECH)),
      language: LanguageSchema,
    }),
    output: v.nullable(v.string()),
  },
  /** Brings some more players' files to today's format. */
  migrate: { input: nothing, output: v.object({ left: CountSchema }) },
  retrySaves: { input: nothing, output: nothing },
  reportFault: { input: FaultSchema, output: nothing },
  unlock: { input: v.object({ pin: v.nullable(PinSchema) }), output: GateSchema },
  recover: { input: v.object({ code: RecoveryCodeSchema }), output: GateSchema },
  lock: { input: nothing, output: nothing },
}

const PreviewSchema = v.object({
  /** Of the latest backup. */
  madeAt: v.number(),
  hasSettings: v.boolean(),
  classes: v.array(ClassSchema),
  pupils: v.array(
    v.object({
      listing: ListingSchema,
      standing: v.picklist(['new', 'known', 'deleted']),
      namesakes: v.array(ListingSchema),
      /** Namesakes in the other backups, who are taken for the same child. */
      alsoAs: v.array(ListingSchema),
    }),
  ),
  /** Here now, and deleted where a backup was made. */
  leaving: v.object({ pupils: v.array(ListingSchema), classes: v.array(ClassSchema) }),
})

const guardedCalls = {
  ...guardedLinkCalls,
  ...guardedCourseworkCalls,
  stayOpen: { input: nothing, output: nothing },
  admit: { input: nothing, output: nothing },
  /** One visit for everyone present, with no passwords and no time limit. */
  beginClass: { input: v.object({ ids: v.array(id) }), output: v.array(CompanionSchema) },
  extendVisit: { input: v.object({ minutes: MinutesSchema }), output: v.nullable(v.number()) },
  setPin: {
    input: v.object({ pin: v.nullable(PinSchema) }),
    output: v.object({ recoveryCode: v.nullable(RecoveryCodeSchema) }),
  },
  changeSettings: { input: SettingsSchema, output: nothing },
  leave: { input: nothing, output: nothing },
  updateStatus: { input: nothing, output: UpdateStatusSchema },
  checkForUpdate: { input: nothing, output: nothing },
  installUpdate: { input: nothing, output: nothing },
  saveDiagnostics: {
    input: v.object({ fileName, page: v.record(SlugSchema, v.union([v.string(), v.number()])) }),
    output: DeliverySchema,
  },

  register: {
    input: nothing,
    output: v.object({
      classes: v.array(ClassSchema),
      players: v.array(ListingSchema),
      damagedPlayers: v.array(DamagedPlayerSchema),
      lost: v.nullable(LossSchema),
      /** On a station that has joined a class, the players whom only the teacher may change. */
      teachersPupils: v.optional(v.array(id)),
    }),
  },
  forgetLoss: { input: nothing, output: nothing },
  loadPlayer: { input: v.object({ id }), output: PlayerSchema },
  loadClass: { input: v.object({ classId }), output: v.array(PlayerSchema) },
  summarize: { input: v.object({ ids: v.array(id) }), output: v.array(SummarySchema) },
  enrol: {
    input: v.object({
      pupils: v.array(
        v.object({
          ...v.pick(ListingSchema, ['name', 'familyName', 'grade']).entries,
          className: v.nullable(NameSchema),
        }),
      ),
      evenIfHere: v.boolean(),
    }),
    output: v.object({ added: v.number() }),
  },
  editPlayer: {
    input: v.object({ id, profile: ProfileSchema, grownUpChoices: GrownUpChoicesSchema }),
    output: nothing,
  },
  deletePlayer: { input: v.object({ id }), output: nothing },
  /** With no id, a new one. */
  putClass: {
    input: v.object({ id: classId, ...v.pick(ClassSchema, ['name', 'assignment']).entries }),
    output: v.object({ id }),
  },
  shelve: { input: v.object({ classId: id, entry: ShelfEntrySchema }), output: nothing },
  loadLanguagePack: {
    input: v.object({ text: v.string() }),
    output: v.object({
      faults: v.array(PackFaultSchema),
      loaded: v.nullable(v.object({ about: AboutSchema, translated: CountSchema, missing: CountSchema })),
    }),
  },
  removeLanguagePack: { input: v.object({ language: LanguageSchema }), output: nothing },
  promoteClass: { input: v.object({ classId: id }), output: nothing },
  deleteClass: { input: v.object({ classId: id, withPupils: v.boolean() }), output: nothing },
  setRotation: { input: v.nullable(RotationSchema), output: nothing },
  visitTotals: { input: nothing, output: TotalsSchema },

  saveFile: { input: v.object({ fileName, text: v.string() }), output: DeliverySchema },
  print: { input: v.object({ pdfName: v.nullable(fileName) }), output: DeliverySchema },
  readClipboard: { input: nothing, output: v.string() },
  /** With no class, the whole station. */
  backUp: {
    input: v.object({ classId, fileName }),
    output: v.object({ delivery: DeliverySchema, leftOut: v.number() }),
  },
  /** Starts a restore of many. Each is then added in a call of its own, and one that is refused changes nothing. */
  forgetBackups: { input: nothing, output: nothing },
  addBackup: { input: v.object({ text: v.string() }), output: nothing },
  previewBackups: { input: nothing, output: PreviewSchema },
  /** Those three, for one backup. */
  previewBackup: { input: v.object({ text: v.string() }), output: PreviewSchema },
  /**
   * `matches` gives, for a pupil in the preview, the namesake here who is the same child. `broughtBack` undoes
   * deletions. `apart` has the pupils who are not the same child as their `alsoAs`.
   */
  restoreBackup: {
    input: v.object({
      matches: v.record(id, id),
      broughtBack: v.array(id),
      apart: v.optional(v.array(id), []),
      settings: v.boolean(),
    }),
    output: nothing,
  },
}

const calls = { ...openCalls, ...guardedCalls }

export type CallName = keyof typeof calls
export type Input<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['input']>
export type Output<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['output']>
type Handled<Value> = Value | Outside<Value> | Promise<Value | Outside<Value>>
export type Handlers = { [Name in CallName]: (input: Input<Name>) => Handled<Output<Name>> }

export type Overview = Output<'overview'>
export type Terms = v.InferOutput<typeof TermsSchema>
export type SignedIn = v.InferOutput<typeof SignedInSchema>
export type ScoreTable = Output<'scores'>
export type Fault = Input<'reportFault'>

/** Lists, a check and a shelf that are no longer set go. */
export const withNewWork = (
  { sets: _sets, check: _check, shelf: _shelf, ...terms }: Terms,
  work: Output<'visitNow'>['terms'],
): Terms => ({
  ...terms,
  ...work,
})

export const CONTRACT: {
  [Name in CallName]: {
    input: v.GenericSchema<unknown, Input<Name>>
    output: v.GenericSchema<unknown, Output<Name>>
  }
} = calls

/** Refused until a grown-up has passed the gate. */
export const GUARDED_CALLS: readonly string[] = Object.keys(guardedCalls)

export function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name)
}

/** Every reply carries the state of the saves, so the page never has to ask. */
export const ReplySchema = v.variant('ok', [
  v.object({ ok: v.literal(true), value: v.unknown(), trouble: TroubleSchema }),
  v.object({ ok: v.literal(false), refusal: RefusalSchema, trouble: TroubleSchema }),
])
export type Reply = v.InferOutput<typeof ReplySchema>

/** Sent unasked. `isRegister` is set when the list of players or of classes has changed. */
export const ChangeSchema = v.object({
  isRegister: v.boolean(),
  players: v.array(id),
  /** A link has something new to show. */
  isLink: v.optional(v.boolean()),
  /** The players were changed by another station, and not by a call. */
  isFromElsewhere: v.optional(v.boolean()),
  /** How far it has got with writing a great many files. */
  saving: v.optional(v.object({ done: v.number(), all: v.number() })),
})
export type Change = v.InferOutput<typeof ChangeSchema>
