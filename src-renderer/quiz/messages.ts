import { defineMessages } from '#shared/messages.ts'

export const messages = defineMessages({
  en: {
    things: 'A picture of {things} to count',
    takenAway: 'A picture of {things}, some crossed out',
  },
  es: {
    things: 'Un dibujo de {things} para contar',
    takenAway: 'Un dibujo de {things}, con una parte tachada',
  },
})
