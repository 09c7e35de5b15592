import { translator } from '#ui/language.ts'
import { messages } from '../messages/messages.ts'
import { questionMessages } from '../messages/question-messages.ts'
import { storyMessages } from '../messages/story-messages.ts'

export const t = translator(messages)
export const story = translator(storyMessages)
export const asked = translator(questionMessages)
