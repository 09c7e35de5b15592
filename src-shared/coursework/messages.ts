import english from '#locales/en/coursework.json' with { type: 'json' }
import { defineArea } from '../text/messages.ts'

const section = defineArea('coursework', english)

export const { phrase: asking } = section('asking')
export const spellingMessages = section('spelling')
export const checkMessages = section('check')
