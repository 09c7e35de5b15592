import english from '#locales/en/progress.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('progress', english)

export const activityMessages = section('activities')
export const checkMessages = section('checks')
export const familyMessages = section('family')
export const groupMessages = section('groups')
export const growthMessages = section('growth')
export const monthMessages = section('month')
export const paperMessages = section('paper')
export const weekMessages = section('week')
export const workMessages = section('work')
