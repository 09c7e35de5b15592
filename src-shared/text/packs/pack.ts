// A language that someone has added: its description, and its messages by id. It is data, and is only ever shown as text.
import * as v from 'valibot'
import { AboutSchema } from '../language.ts'

export const PACK_LIMITS = { bytes: 4 * 1024 * 1024, message: 2_000, packs: 12, faultsTold: 20 }

export const PackSchema = v.object({ about: AboutSchema, messages: v.record(v.string(), v.string()) })
export type Pack = v.InferOutput<typeof PackSchema>

export const PackFaultSchema = v.object({
  problem: v.picklist([
    'unreadable',
    'too-large',
    'not-json',
    'no-locale',
    'built-in',
    'too-many',
    'about',
    'not-text',
    'too-long',
    'syntax',
    'markup',
    'placeholders',
    'math',
  ]),
  /** Of the message, if it is one's. */
  id: v.string(),
  detail: v.string(),
})
export type PackFault = v.InferOutput<typeof PackFaultSchema>

export const packFault = (problem: PackFault['problem'], id = '', detail = ''): PackFault => ({
  problem,
  id,
  detail,
})
