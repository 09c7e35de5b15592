import english from '#locales/en/book-quest.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('book-quest', english)

export const messages = section('hud')
export const questionMessages = section('questions')
export const stopMessages = section('stops')
export const storyMessages = section('story')
export const thingMessages = section('things')
export type QuestionKey = keyof typeof english.questions
export const pageMessages = section('pages')
