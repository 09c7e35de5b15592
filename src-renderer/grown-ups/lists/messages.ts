import { listSection } from '#shared/coursework/reading/notes.ts'

export const listMessages = listSection('editor')
