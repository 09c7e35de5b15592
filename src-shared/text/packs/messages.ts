import english from '#locales/en/language-packs.json' with { type: 'json' }
import { defineArea } from '../messages.ts'
import type { PackFault } from './pack.ts'

const section = defineArea('language-packs', english)

export const packMessages = section('settings')

export const describePackFault = ({ problem, id, detail }: PackFault) =>
  section('faults').phrase(problem, { id, detail })
