// Every call that the page may make, on either host.
import * as v from 'valibot'
import { AnswerSchema } from './learning/record.ts'
import { GradeSchema } from './learning/grades.ts'
import { SlugSchema, RandomIdSchema } from './station/ids.ts'
import { PinSchema } from './station/pin.ts'
import { GameDataSchema, PlayerCardSchema, PlayerSchema, ProfileSchema } from './station/player.ts'
import { ScoreSchema, SettingsSchema } from './station/station-file.ts'
import { RefusalSchema, TroubleSchema } from './station/trouble.ts'

/** Characters of JSON. It keeps a player's file bounded, whatever a game tries to save. */
export const MAX_CALL_SIZE = 64_000

const nothing = v.null()
const id = RandomIdSchema
const game = SlugSchema

const OverviewSchema = v.object({
  settings: SettingsSchema,
  hasPin: v.boolean(),
  players: v.array(PlayerCardSchema),
})
const ScoreTableSchema = v.array(v.object({ player: PlayerCardSchema, score: ScoreSchema }))

/** Where the page failed, without the error's message: that could quote a child's name. */
const FaultSchema = v.object({
  kind: v.pipe(v.string(), v.regex(/^[A-Za-z]{0,35}Error$/)),
  frames: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[\w.-]{1,80}:\d+:\d+$/))), v.maxLength(10)),
})

const calls = {
  overview: { input: nothing, output: OverviewSchema },
  createPlayer: { input: ProfileSchema, output: PlayerSchema },
  loadPlayer: { input: v.object({ id }), output: PlayerSchema },
  changeProfile: { input: v.object({ id, profile: ProfileSchema }), output: nothing },
  saveGame: { input: v.object({ id, game, data: GameDataSchema }), output: nothing },
  recordAnswer: { input: v.object({ id, answer: AnswerSchema }), output: nothing },
  postScore: { input: v.object({ id, game, score: ScoreSchema }), output: nothing },
  scores: { input: v.object({ game, grade: GradeSchema }), output: ScoreTableSchema },
  retrySaves: { input: nothing, output: nothing },
  reportFault: { input: FaultSchema, output: nothing },
  unlock: {
    input: v.object({ pin: v.nullable(PinSchema) }),
    output: v.object({ open: v.boolean(), waitSeconds: v.number() }),
  },
  lock: { input: nothing, output: nothing },
  setPin: { input: v.object({ pin: v.nullable(PinSchema) }), output: nothing },
  changeSettings: { input: SettingsSchema, output: nothing },
  deletePlayer: { input: v.object({ id }), output: nothing },
  leave: { input: nothing, output: nothing },
}

export type CallName = keyof typeof calls
export type Input<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['input']>
export type Output<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['output']>
export type Handlers = { [Name in CallName]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>> }

export type Overview = Output<'overview'>
export type ScoreTable = Output<'scores'>
export type Fault = Input<'reportFault'>

export const CONTRACT: {
  [Name in CallName]: {
    input: v.GenericSchema<unknown, Input<Name>>
    output: v.GenericSchema<unknown, Output<Name>>
  }
} = calls

/** Refused until a grown-up has passed the gate. */
export const GUARDED_CALLS: readonly CallName[] = ['setPin', 'changeSettings', 'deletePlayer', 'leave']

export function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name)
}

/** Every reply carries the state of the saves, so the page never has to ask. */
export const ReplySchema = v.variant('ok', [
  v.object({ ok: v.literal(true), value: v.unknown(), trouble: TroubleSchema }),
  v.object({ ok: v.literal(false), refusal: RefusalSchema, trouble: TroubleSchema }),
])
export type Reply = v.InferOutput<typeof ReplySchema>
